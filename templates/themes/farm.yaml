# Cows, pigs and hens, in fields and orchards.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside pig, none, house, none, inside front-facing-baby-chick, none,
          egg, none, inside ewe, none, cloud, none, none, none,
          inside red-apple, none, flower, none, inside pear, none,
          pumpkin, none, inside turkey, none, apple, none, none, none]
  ends: [top-bottom, left-right, bottom-top, top-bottom, left-right, top-bottom, bottom-top, right-left,
         top-bottom, left-right, bottom-top, right-left, corners, bottom-top]

hazard:
  fox:
    en: Keep away from the foxes!
    de: Halte dich von den Füchsen fern!
    es: ¡Esquiva los zorros!
    fr: Évite les renards !
    pt: Evite as raposas!
    ru: Обойди лис стороной!
    vi: Hãy tránh xa những con cáo!
    zh-cn: 别碰到狐狸！

item:
  baby-chick:
    en: Pick up every chick, and never go over the same spot twice.
    de: Sammle alle Küken ein, und betritt keine Stelle zweimal.
    es: Recoge todos los pollitos sin pasar dos veces por el mismo sitio.
    fr: Ramasse tous les poussins sans passer deux fois au même endroit.
    pt: Pegue todos os pintinhos sem passar duas vezes pelo mesmo lugar.
    ru: Собери всех цыплят, не проходя дважды по одному месту.
    vi: Hãy nhặt mọi chú gà con và đừng đi qua một chỗ hai lần.
    zh-cn: 收集所有的小鸡，同一个地方不能走两次。

scenery:
  sky: [cloud]
  large: [deciduous-tree, tractor, deciduous-tree, evergreen-tree, deciduous-tree]
  small: [blossom, tulip, duck, seedling, noto-rabbit]

settings:
  - {sky: "#6cc6f5", haze: "#dff4ff", far: "#7cc47f", ground: "#b5e07a", wall: "#2f5d2a",
     skyline: hills, horizon: 0.17, below: grass, light: sun}
  - {sky: "#ffb36b", haze: "#fff0c2", far: "#d9a860", ground: "#f4dc85", wall: "#7a3e12",
     skyline: hills, horizon: 0.18, below: grass, light: sun}
  - {sky: "#9fb8ff", haze: "#f0eaff", far: "#6fbfa8", ground: "#a6e3b8", wall: "#1f5673",
     skyline: hills, horizon: 0.16, below: flowers}

seekers:
  cow:
    {en: the cow, de: die Kuh, es: la vaca, fr: la vache,
     pt: a vaca, ru: корова, vi: cô bò, zh-cn: 奶牛}
  pig:
    {en: the pig, de: das Schwein, es: el cerdito, fr: le cochon,
     pt: o porquinho, ru: поросёнок, vi: chú lợn, zh-cn: 小猪}
  rooster:
    {en: the rooster, de: der Hahn, es: el gallo, fr: le coq,
     pt: o galo, ru: петух, vi: gà trống, zh-cn: 大公鸡}
  horse:
    {en: the horse, de: das Pferd, es: el caballo, fr: le cheval,
     pt: o cavalo, ru: лошадка, vi: chú ngựa, zh-cn: 小马}
  ewe:
    {en: the sheep, de: das Schaf, es: la oveja, fr: le mouton,
     pt: a ovelha, ru: овечка, vi: chú cừu, zh-cn: 小绵羊}
  goat:
    {en: the goat, de: die Ziege, es: la cabra, fr: la chèvre,
     pt: a cabra, ru: коза, vi: chú dê, zh-cn: 小山羊}

goals:
  ear-of-corn:
    {en: the corn, de: den Mais, es: el maíz, fr: le maïs,
     pt: o milho, ru: кукурузу, vi: bắp ngô, zh-cn: 玉米}
  noto-carrot:
    {en: the carrot, de: die Karotte, es: la zanahoria, fr: la carotte,
     pt: a cenoura, ru: морковку, vi: củ cà rốt, zh-cn: 胡萝卜}
  red-apple:
    {en: the apple, de: den Apfel, es: la manzana, fr: la pomme,
     pt: a maçã, ru: яблоко, vi: quả táo, zh-cn: 苹果}
  house-with-garden:
    {en: the farmhouse, de: das Bauernhaus, es: la granja, fr: la ferme,
     pt: a fazenda, ru: ферму, vi: nông trại, zh-cn: 农舍}
  sunflower:
    {en: the sunflower, de: die Sonnenblume, es: el girasol, fr: le tournesol,
     pt: o girassol, ru: подсолнух, vi: hoa hướng dương, zh-cn: 向日葵}
