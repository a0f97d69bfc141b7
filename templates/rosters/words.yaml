# What class lists and lists of questions say. Case, spaces and punctuation are ignored.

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
last-first: last first, last name first name, surname forename, surname first name, surname name, surname and forename, nom prénom,
  nom et prénom, name vorname, nachname vorname, apellidos y nombre, apellidos y nombres, apellidos nombre, apellido y nombre,
  cognome nome, cognome e nome, sobrenome nome, фамилия имя, фамилия и имя
# Levels that can only be those of mazes.
maze-level: difficulty, maze level, schwierigkeit, difficulté, dificultad, dificuldade, сложность, 难度, độ khó
preferred: preferred, chosen, known as
other-heading: email, e-mail, id, section, gender, sex, notes, note, comment, comments, parent, table, team, house, age, birthday

# Small words that may join those above in a heading.
filler: s, of, the, and, full, legal, des, der, und, in, innen, de, du, l, et, del, y, a, do, da, e, complet, completo, dell,
  van, en, och, og, ja, i, și, és, и, và
# Headings that are also somebody's name. Alone at the top of a list, they could be either.
doubtful: ad, ime, nama, jina, suna, isem
# Surnames that are written first.
surname-first: họ, họ đệm, họ và tên đệm, 姓, 성, vezetéknév
# A first line with one of these words is the list's title.
title: class, classroom, roster, list, register, grade, year, room, school, group, period, form, table, tisch, gruppe, groupe,
  teacher, mr, mrs, ms, miss, klasse,
  klassenliste, liste, schule, classe, école, clase, lista, curso, grado, grupo, turma, escola, klas, groep, klass, klasa,
  luokka, класс, список, клас, 名单, 班级, 名簿, lớp
title-companion: s, my, our, the, of, de, der, la, da, do, des, reading, maths, math, english, science, art, music, attendance,
  spelling, maze, mazes, home, sign, new, full, homeroom, kindergarten, preschool, nursery, reception, infant, junior, senior, upper, lower,
  club, team, party, guest, trip, lunch, morning, afternoon, monday, tuesday, wednesday, thursday, friday, saturday, sunday, first, second,
  third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, one, two, three, four, five, six, seven, eight, nine, ten, red, blue, green,
  yellow, orange, purple, oak, maple, elm, history, geography, biology, chemistry, physics, french, german, spanish, meine, unsere, erste,
  zweite, dritte, vierte, fünfte, sechste, ma, notre, mi, nuestra, primer, primero, segundo, tercer, tercero, cuarto, quinto, sexto
# Titles and headings that are surnames too. After a first name, these are taken as a pupil's,
usual-surname: klass, klas, klasa, grado
# and these are doubted.
rare-surname: list, liste, lista, form, register, roster, room, grade, year, klasse, clase, curso, miss, child, kid, kind, kinder,
  last, first, given, level, nome, nimi, emri
adult: mr, mrs, ms, miss, dr, teacher, frau, herr, mme, madame, monsieur, sra, profesora, professora
suffix: jr, sr, ii, iii, iv, junior, júnior, filho, neto

# Values.
"yes": yes, y, true, x, 1, large, large print, lp, ✓, ✔, ja, j, wahr, oui, vrai, sí, si, sim, s, verdadero, да, 是, có
"no": no, n, false, 0, nein, falsch, non, faux, não, nao, falso, нет, 否, không, normal, standard
preschool: preschool, pre-school, vorschule, maternelle, preescolar, pré-escola, дошкольник, 学前, mầm non
beginner: beginner, anfänger, débutant, inicial, iniciante, новичок, 入门, nhập môn
easy: easy, leicht, einfach, facile, fácil, facil, легко, 简单, dễ
medium: medium, mittel, moyen, medio, médio, средне, 中等, vừa
hard: hard, schwer, difficile, difícil, dificil, сложно, 困难, khó
expert: expert, profi, experto, especialista, эксперт, 专家, rất khó

# Rows that are not pupils. A total has one of these words,
total: total, totals, subtotal, average, averages, avg, median, points, pts, possible, date, sum, count, maximum, minimum, highest,
  lowest, deviation, stdev, weight, weighting, category, percent, percentage, score, scores, marks, range, summary, males, females,
  boys, girls, summe, gesamt, insgesamt, durchschnitt, mittelwert, punkte, datum,
  notendurchschnitt, notenschnitt, punktzahl, gesamtpunktzahl, höchstpunktzahl, maximalpunktzahl, notenspiegel, schnitt, ø, ⌀,
  médiane, mediana, anzahl, moyenne, effectif, barème, coefficient,
  promedio, puntos, fecha, média, pontos, pontuação, итого, всего, среднее, средний, балл, баллы, дата, 合计, 总计, 总分, 平均, 平均分,
  班级平均分, 满分, 日期, 总人数, tổng, điểm
# and no others but these, numbers, and the words of headings and titles.
total-companion: overall, grand, due, assigned, available, standard, std, dev, course, number, assignment, out, per, roll, on, la, mögliche,
  maximale, générale, general, geral, posibles, possíveis, possibles, по, классу, cộng, số, trung, bình
statistic: max, min, mean, mode, high, low, media, data, due, target, missing
# Lines that begin so are a report's own.
report: printed, generated, exported, downloaded, report date, number of, out of, page 1, page 2, page 3, end of report, last updated,
  max mark, pass mark, top mark, full marks, note la plus, note minimale, note maximale, écart type, class mean, std dev, st dev,
  klassendurchschnitt, gedruckt, erstellt am, imprimé le, impreso, impresso, sĩ số, trung bình
test-account: test student, student test, demo student, student demo, preview user, testteilnehmer, étudiant test, estudiante de prueba,
  aluno de teste, aluno teste

# A message round a pasted list: how its lines begin,
greeting: hello, hi, hey, dear, good morning, good afternoon, good evening, fyi, subject, fwd, hallo, liebe, lieber, guten tag,
  guten morgen, bonjour, salut, hola, buenos días, buenas tardes, olá, bom dia, boa tarde, здравствуйте, привет, добрый день, 你好, 您好,
  大家好, xin chào
closing: thanks, thank you, many thanks, thx, regards, kind regards, best regards, warm regards, best wishes, all the best, cheers,
  sincerely, yours, see you, sent from, danke, vielen dank, viele grüße, liebe grüße, mit freundlichen grüßen, gruß, cordialement,
  merci beaucoup, bonne journée, gracias, muchas gracias, saludos, un saludo, obrigado, obrigada, atenciosamente, спасибо,
  с уважением, 谢谢, cảm ơn, trân trọng
closing-alone: best, merci, lg, vg
# and words of which a sentence has two or more, and a name has not.
prose: the, is, are, here, this, these, that, for, please, list, you, your, we, our, my, and, with, have, has, of, to, if, know, let, need,
  who, they, names, class, hier, ist, sind, die, für, bitte, liste, und, voici, pour, les, est, vous, aquí, está, para, lista, aqui, segue,
  вот, список, для, đây, là, danh, sách

# The headings of a list of questions. A letter or a number may follow, as in "Option B".
question: question, questions, question text, prompt, frage, fragen, aufgabe, fragetext, énoncé, pregunta, preguntas, enunciado, pergunta,
  perguntas, questão, domanda, vraag, вопрос, вопросы, задание, 问题, 题目, 题干, câu hỏi
answer: answer, answers, solution, answer key, correct answer, correct answers, right answer, correct option, correct choice, antwort,
  antworten, lösung, richtige antwort, réponse, réponses, bonne réponse, réponse correcte, respuesta, respuestas, solución,
  respuesta correcta, opción correcta, resposta, respostas, resposta correta, resposta certa, alternativa correta, gabarito, risposta,
  antwoord, ответ, ответы, правильный ответ, верный ответ, 答案, 正确答案, đáp án, đáp án đúng, câu trả lời, trả lời, câu trả lời đúng
# These are answers too, so they head a column only beside another heading.
correct: correct, right, key, ans, a, richtig, correcte, correcta, correcto, correta, certa, правильный, верно, 正确, đúng
wrong: wrong, wrong answer, wrong answers, incorrect, incorrect answer, incorrect answers, distractor, distractors, decoy, decoys, mistake,
  false, falsch, falsche antwort, falsche antworten, faux, fausse, mauvaise réponse, mauvaises réponses, réponse fausse, réponse incorrecte,
  incorrecta, respuesta incorrecta, respuestas incorrectas, errada, incorreta, resposta errada, resposta incorreta, неверный,
  неверный ответ, неправильный ответ, 错误, 错误答案, 干扰项, sai, đáp án sai, câu trả lời sai
option: option, options, choice, answer option, answer choice, alternative, auswahl, antwortmöglichkeit, choix, proposition, opción, opção,
  alternativa, вариант, вариант ответа, 选项, lựa chọn, phương án
aside: no, nr, n, num, number, id, item, question number, question no, question id, question type, type, topic, subject, category, unit,
  chapter, level, difficulty, points, marks, score, time, time limit, time in seconds, image, image link, hint, explanation, feedback, note,
  notes, comment, comments, source, tags, alternative answer, also accepted, nummer, thema, punkte, hinweis, erklärung, numéro, thème,
  explication, número, nº, tema, puntos, pontos, explicación, explicação, номер, тема, баллы, 序号, 题号, 编号, 解析, 分值, stt, điểm
# How the title of a list of questions begins.
quiz-title: week, unit, lesson, chapter, quiz, test, homework, worksheet, year, grade, class, woche, klasse, lektion, semaine, leçon,
  semana, unidad, lección, unidade, lição, неделя, урок, tuần, bài
# Answers to the question "1", which show that a first column of 1, 2, 3 is more than a numbering.
one: one, first, 1st, i, eins, erste, un, une, premier, uno, primero, um, primeiro, один, первый, 一, một, odd, january, januar, janvier,
  enero, janeiro, январь
# Each follows a #.
spreadsheet-error: div/0, n/a, name, null, num, ref, value, error, wert, nv, bezug, valeur, valor, знач
# What teachers head their own two columns with.
topic: country, countries, capital, capitals, capital city, state, city, word, words, term, definition, meaning, translation, front, back,
  clue, riddle, problem, sum, calculation, equation, expression, result, product, value, fraction, decimal, percent, singular, plural,
  infinitive, present, past, past tense, opposite, synonym, antonym, part of speech, word class, type, category, statement, sentence,
  true or false, true false, element, symbol, formula, event, year, date, animal, name, author, english, french, german, spanish,
  portuguese, russian, chinese, vietnamese, italian, latin, land, hauptstadt, wort, wortart, begriff, bedeutung, übersetzung, rechnung,
  ergebnis, deutsch, englisch, pays, capitale, mot, définition, traduction, calcul, résultat, français, anglais, país, palabra,
  definición, significado, traducción, operación, resultado, español, inglés, palavra, tradução, português, inglês, страна, столица, слово,
  перевод, пример, результат, русский, английский, 国家, 首都, 单词, 词语, 意思, 中文, 英文, 算式, 结果, quốc gia, thủ đô, từ, nghĩa,
  tiếng anh, tiếng việt, phép tính, kết quả
