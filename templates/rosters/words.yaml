# What class lists say. Case, spaces and punctuation are ignored.

# Headings.
name: name, names, full name, display name, preferred name, nickname, pupil, pupils, student, students, child, children,
  learner, learners, kid, kids, participant, namen, schüler, schülerin, schülers, schülerinnen, schueler, schülername,
  kind, kinder, nom, noms, élève, élèves, eleve, étudiant, enfant, nombre, nombres, alumno, alumna, alumnos, estudiante,
  estudiantes, nome, nomes, aluno, aluna, alunos, estudante, nomi, nominativo, alunno, alunni, studente, naam, leerling,
  leerlingen, namn, navn, elev, elever, nafn, nemandi, nimi, nimet, oppilas, õpilane, uczeń, uczniowie, jméno, žák, meno,
  žiak, név, tanuló, nume, numele, isim, i̇sim, öğrenci, adı, učenik, učenec, vārds, skolēns, vardas, mokinys, emri, nxënësi,
  enw, disgybl, ainm, dalta, izena, ikaslea, alumne, siswa, murid, pangalan, mwanafunzi, igama, ingoa, magaca, orúkọ,
  имя, имена, фио, ученик, ученики, ученика, учащийся, обучающийся, ім'я, піб, учень, име, όνομα, ονοματεπώνυμο, μαθητής,
  անուն, სახელი, аты, нэр, שם, תלמיד, التلميذ, الاسم, اسم, الطالب, نام, नाम, छात्र, विद्यार्थी, नाव, নাম, பெயர், పేరు, નામ, ਨਾਮ, ಹೆಸರು,
  പേര്, ชื่อ, ឈ្មោះ, ስም, 姓名, 名字, 学生, 學生, 学生姓名, 學生姓名, 名前, 氏名, なまえ, 児童名, 生徒名, 이름, 성명, 학생,
  họ và tên, họ tên, học sinh, họ và tên học sinh, nama lengkap, ad soyad, adı soyadı
first: first, first name, first names, given, given name, given names, forename, forenames, christian name, vorname, vornamen,
  rufname, prénom, prénoms, prenom, primeiro nome, nome próprio, voornaam, roepnaam, förnamn, fornavn, etunimi, eesnimi,
  imię, imie, křestní jméno, keresztnév, utónév, prenume, nama depan, tên, 名, الاسم الأول, שם פרטי
last: last, last name, surname, surnames, family, family name, nachname, familienname, zuname, nom de famille, apellido,
  apellidos, primer apellido, segundo apellido, apellido paterno, apellido materno, sobrenome, apelido, cognome, cognoms,
  achternaam, efternamn, etternavn, efternavn, sukunimi, perekonnanimi, nazwisko, příjmení, priezvisko, soyad, soyadı,
  prezime, priimek, uzvārds, pavardė, mbiemri, cyfenw, sloinne, nama belakang, apelyido, фамилия, прізвище, презиме, επώνυμο,
  اللقب, اسم العائلة, שם משפחה, نام خانوادگی, उपनाम, นามสกุล, họ, họ đệm, họ và tên đệm, 姓, 성, vezetéknév
level: level, difficulty, maze level, niveau, stufe, schwierigkeit, difficulté, nivel, dificultad, nível, dificuldade, livello,
  nivå, poziom, уровень, сложность, 难度, 级别, mức, mức độ, độ khó
large-print: large print, large type, big print, großdruck, grossdruck, gros caractères, letra grande, крупный шрифт, 大字, 大字版,
  chữ lớn
question: question, questions, frage, aufgabe, pregunta, pergunta, questão, domanda, vraag, вопрос, 问题, 题目, câu hỏi

# Small words that may join those above in a heading.
filler: s, of, the, and, full, legal, des, der, und, in, innen, de, du, l, et, del, y, a, do, da, e, complet, completo, dell,
  van, en, och, og, ja, i, și, és, и, và
# Headings that are also somebody's name. Alone at the top of a list, they could be either.
doubtful: ad, ime, nama, jina, suna, isem
# Surnames that are written first.
surname-first: họ, họ đệm, họ và tên đệm, 姓, 성, vezetéknév
# A first line with one of these words is the list's title.
title: class, classroom, roster, list, register, grade, year, room, school, group, period, form, teacher, mr, mrs, ms, miss, klasse,
  klassenliste, liste, schule, classe, école, clase, lista, curso, grado, grupo, turma, escola, klas, groep, klass, klasa,
  luokka, класс, список, клас, 名单, 班级, 名簿, lớp
suffix: jr, sr, ii, iii, iv, junior, júnior, filho, neto

# Values.
"yes": yes, y, true, x, 1, large, large print, lp, ✓, ✔, ja, j, wahr, oui, vrai, sí, si, sim, s, verdadero, да, 是, có
"no": no, n, false, 0, nein, falsch, non, faux, não, nao, falso, нет, 否, không, normal, standard
beginner: beginner, anfänger, débutant, inicial, iniciante, новичок, 入门, nhập môn
easy: easy, leicht, einfach, facile, fácil, facil, легко, 简单, dễ
medium: medium, mittel, moyen, medio, médio, средне, 中等, vừa
hard: hard, schwer, difficile, difícil, dificil, сложно, 困难, khó
expert: expert, profi, experto, especialista, эксперт, 专家, rất khó
