# Russian | Русский | русский | ru-RU
# Translated by a model, and not yet read by a native speaker.
mazes: Лабиринты
maze: Лабиринт
numbered-maze: Лабиринт {number}
numbered-section: Часть {section-number}
maze-range: Лабиринты {first}–{last}
answers: Ответы
answer-on-page: Ответ на с. {answer-page}
puzzle-on-page: с. {puzzle-page}
start: Старт
finish: Финиш
beginner: Новичок
easy: Легко
medium: Средне
hard: Сложно
expert: Эксперт
contents: Содержание
copyright: © {owner}, {year}
rights: Все права защищены. Никакая часть этой книги не может быть воспроизведена без письменного разрешения.
belongs-to: Эта книга принадлежит
how-to-play: Как играть
rules: Проведите непрерывную линию от старта до финиша, не пересекая стен. Если попали в тупик, вернитесь и попробуйте другой путь.
answers-hint: Не получается? Внизу каждой страницы указано, где найти ответ.
closing-heading: Отлично!
closing: Выход найден. Спасибо, что решали вместе с нами.
certificate: Грамота
certifies: Награждается
certified: за прохождение лабиринтов книги
name-line: Имя
date-line: Дата
cover-note: "Лабиринтов с ответами: {answer-count}"
large-print: Крупный шрифт

# Worksheets and lessons.
pupil-maze: "{name} · {number}"
maze-rule: Проведи линию от старта до финиша, не пересекая стен.
multiples: Кратные
multiples-rule: Иди только по числам, кратным {step}. Ходи вверх, вниз, влево или вправо.
counting: Счёт
counting-rule: Считай от {from} до {to}, прибавляя по {step}. Ходи вверх, вниз, влево или вправо.
counting-down-rule: Считай от {from} до {to}, отнимая по {step}. Ходи вверх, вниз, влево или вправо.
alphabet: Алфавит
alphabet-rule: Иди по алфавиту от {from} до {to}. Ходи вверх, вниз, влево или вправо.
alphabet-letters: АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ
letter: Найди букву
letter-rule: Иди только по клеткам с «{from}». Ходи вверх, вниз, влево или вправо.
words: Дорожка слов
words-rule: "Иди по этим словам по порядку: {text}. Ходи вверх, вниз, влево или вправо."
message: Тайное послание
message-rule: Найди путь. Впиши внизу буквы, которые встретятся по дороге.
questions: Дорожка вопросов
questions-rule: Ответь на вопрос в рамке и иди по своему ответу к следующей, пока не дойдёшь до звезды.
