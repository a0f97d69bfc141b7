# Monkeys, tigers and parrots, in search of fruit.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside turtle, none, butterfly, none, inside parrot, none,
          flower, none, inside hippopotamus, none, diamond, none, none, none,
          inside rhinoceros, none, cloud, none, inside pineapple, none,
          star, none, inside mango, none, heart, none, none, none]
  ends: [top-bottom, left-right, bottom-top, top-bottom, left-right, top-bottom, bottom-top, right-left,
         top-bottom, left-right, bottom-top, right-left, corners, bottom-top]

hazard:
  snake:
    en: Keep away from the snakes!
    de: Halte dich von den Schlangen fern!
    es: ¡Esquiva las serpientes!
    fr: Évite les serpents !
    pt: Evite as cobras!
    ru: Обойди змей стороной!
    vi: Hãy tránh xa những con rắn!
    zh-cn: 别碰到蛇！

item:
  cherries:
    en: Pick up all the cherries, and never go over the same spot twice.
    de: Sammle alle Kirschen ein, und betritt keine Stelle zweimal.
    es: Recoge todas las cerezas sin pasar dos veces por el mismo sitio.
    fr: Ramasse toutes les cerises sans passer deux fois au même endroit.
    pt: Pegue todas as cerejas sem passar duas vezes pelo mesmo lugar.
    ru: Собери все вишни, не проходя дважды по одному месту.
    vi: Hãy nhặt mọi chùm anh đào và đừng đi qua một chỗ hai lần.
    zh-cn: 收集所有的樱桃，同一个地方不能走两次。

scenery:
  sky: [cloud, butterfly]
  large: [palm-tree, palm-tree, deciduous-tree, flamingo, giraffe]
  small: [hibiscus, herb, lizard, seedling]

settings:
  - {sky: "#7fdcd8", haze: "#eafbe0", far: "#3f9f66", ground: "#a5db74", wall: "#1c5230",
     skyline: trees, horizon: 0.17, below: grass, light: sun}
  - {sky: "#ffb36b", haze: "#fff0c2", far: "#d9a860", ground: "#f4dc85", wall: "#7a3e12",
     skyline: trees, horizon: 0.18, below: grass, light: sun}
  - {sky: "#8fc8ff", haze: "#e6f7ff", far: "#4aa88f", ground: "#9be0ac", wall: "#14524f",
     skyline: peaks, horizon: 0.18, below: flowers}

seekers:
  monkey:
    {en: the monkey, de: der Affe, es: el mono, fr: le singe,
     pt: o macaco, ru: обезьянка, vi: chú khỉ, zh-cn: 小猴子}
  tiger:
    {en: the tiger, de: der Tiger, es: el tigre, fr: le tigre,
     pt: o tigre, ru: тигр, vi: chú hổ, zh-cn: 小老虎}
  elephant:
    {en: the elephant, de: der Elefant, es: el elefante, fr: l’éléphant,
     pt: o elefante, ru: слон, vi: chú voi, zh-cn: 大象}
  parrot:
    {en: the parrot, de: der Papagei, es: el loro, fr: le perroquet,
     pt: o papagaio, ru: попугай, vi: chú vẹt, zh-cn: 鹦鹉}
  gorilla:
    {en: the gorilla, de: der Gorilla, es: el gorila, fr: le gorille,
     pt: o gorila, ru: горилла, vi: khỉ đột, zh-cn: 大猩猩}
  orangutan:
    {en: the orangutan, de: der Orang-Utan, es: el orangután, fr: l’orang-outan,
     pt: o orangotango, ru: орангутан, vi: đười ươi, zh-cn: 红毛猩猩}

goals:
  banana:
    {en: the banana, de: die Banane, es: el plátano, fr: la banane,
     pt: a banana, ru: банан, vi: quả chuối, zh-cn: 香蕉}
  pineapple:
    {en: the pineapple, de: die Ananas, es: la piña, fr: l’ananas,
     pt: o abacaxi, ru: ананас, vi: quả dứa, zh-cn: 菠萝}
  coconut:
    {en: the coconut, de: die Kokosnuss, es: el coco, fr: la noix de coco,
     pt: o coco, ru: кокос, vi: quả dừa, zh-cn: 椰子}
  mango:
    {en: the mango, de: die Mango, es: el mango, fr: la mangue,
     pt: a manga, ru: манго, vi: quả xoài, zh-cn: 芒果}
  watermelon:
    {en: the watermelon, de: die Melone, es: la sandía, fr: la pastèque,
     pt: a melancia, ru: арбуз, vi: miếng dưa hấu, zh-cn: 西瓜}
