# Hedgehogs, beavers and owls, among the trees.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside hedgehog, none, tree, none, inside owl, none,
          bear, none, inside beaver, none, cloud, none, none, none,
          inside chipmunk, none, butterfly, none, inside pear, none,
          flower, none, inside turtle, none, apple, none, none, none]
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
  mushroom:
    en: Pick up every mushroom, and never go over the same spot twice.
    de: Sammle alle Pilze ein, und betritt keine Stelle zweimal.
    es: Recoge todas las setas sin pasar dos veces por el mismo sitio.
    fr: Ramasse tous les champignons sans passer deux fois au même endroit.
    pt: Pegue todos os cogumelos sem passar duas vezes pelo mesmo lugar.
    ru: Собери все грибы, не проходя дважды по одному месту.
    vi: Hãy nhặt mọi cây nấm và đừng đi qua một chỗ hai lần.
    zh-cn: 收集所有的蘑菇，同一个地方不能走两次。

scenery:
  sky: [cloud, dove]
  large: [evergreen-tree, deciduous-tree, evergreen-tree, deer]
  small: [mushroom, brown-mushroom, wood, maple-leaf, herb]

settings:
  - {sky: "#6cc6f5", haze: "#dff4ff", far: "#7cc47f", ground: "#b5e07a", wall: "#2f5d2a",
     skyline: trees, horizon: 0.17, below: grass, light: sun}
  - {sky: "#ffb070", haze: "#fff0cc", far: "#cf7f45", ground: "#f0cf80", wall: "#6b3010",
     skyline: trees, horizon: 0.18, below: grass, light: sun}
  - {sky: "#9fb8ff", haze: "#f0eaff", far: "#6fbfa8", ground: "#a6e3b8", wall: "#1f5673",
     skyline: peaks, horizon: 0.16, below: flowers}

seekers:
  hedgehog:
    {en: the hedgehog, de: der Igel, es: el erizo, fr: le hérisson,
     pt: o ouriço, ru: ёжик, vi: chú nhím, zh-cn: 小刺猬}
  chipmunk:
    {en: the chipmunk, de: das Streifenhörnchen, es: la ardilla, fr: l’écureuil,
     pt: o esquilo, ru: бурундук, vi: chú sóc, zh-cn: 小松鼠}
  beaver:
    {en: the beaver, de: der Biber, es: el castor, fr: le castor,
     pt: o castor, ru: бобр, vi: hải ly, zh-cn: 小河狸}
  owl:
    {en: the owl, de: die Eule, es: el búho, fr: le hibou,
     pt: a coruja, ru: сова, vi: cú mèo, zh-cn: 猫头鹰}
  badger:
    {en: the badger, de: der Dachs, es: el tejón, fr: le blaireau,
     pt: o texugo, ru: барсук, vi: chú lửng, zh-cn: 小獾}
  skunk:
    {en: the skunk, de: das Stinktier, es: la mofeta, fr: la moufette,
     pt: o gambá, ru: скунс, vi: chồn hôi, zh-cn: 小臭鼬}

goals:
  chestnut:
    {en: the chestnut, de: die Kastanie, es: la castaña, fr: la châtaigne,
     pt: a castanha, ru: каштан, vi: hạt dẻ, zh-cn: 栗子}
  blueberries:
    {en: the blueberries, de: die Heidelbeeren, es: los arándanos, fr: les myrtilles,
     pt: os mirtilos, ru: чернику, vi: quả việt quất, zh-cn: 蓝莓}
  honey-pot:
    {en: the honey, de: den Honig, es: la miel, fr: le miel,
     pt: o mel, ru: мёд, vi: hũ mật ong, zh-cn: 蜂蜜}
  tent:
    {en: the tent, de: das Zelt, es: la tienda de campaña, fr: la tente,
     pt: a barraca, ru: палатку, vi: cái lều, zh-cn: 帐篷}
  red-apple:
    {en: the apple, de: den Apfel, es: la manzana, fr: la pomme,
     pt: a maçã, ru: яблоко, vi: quả táo, zh-cn: 苹果}
