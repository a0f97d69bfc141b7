# Bees, snails and ladybugs, among the flowers.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside snail, none, flower, none, inside pear, none,
          butterfly, none, inside lady-beetle, none, heart, none, none, none,
          inside strawberry, none, apple, none, inside bell-pepper, none,
          cloud, none, inside tomato, none, flower, none, none, none]
  ends: [top-bottom, left-right, bottom-top, top-bottom, left-right, top-bottom, bottom-top, right-left,
         top-bottom, left-right, bottom-top, right-left, corners, bottom-top]

hazard:
  spider:
    en: Keep away from the spiders!
    de: Halte dich von den Spinnen fern!
    es: ¡Esquiva las arañas!
    fr: Évite les araignées !
    pt: Evite as aranhas!
    ru: Обойди пауков стороной!
    vi: Hãy tránh xa những con nhện!
    zh-cn: 别碰到蜘蛛！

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
  sky: [cloud, dove]
  large: [tulip, hyacinth, deciduous-tree, hibiscus]
  small: [blossom, four-leaf-clover, seedling, ant, mushroom]

settings:
  - {sky: "#6cc6f5", haze: "#dff4ff", far: "#7cc47f", ground: "#b5e07a", wall: "#2f5d2a",
     skyline: hills, horizon: 0.17, below: grass, light: sun}
  - {sky: "#9fb8ff", haze: "#f0eaff", far: "#6fbfa8", ground: "#a6e3b8", wall: "#8a2350",
     skyline: trees, horizon: 0.16, below: flowers}
  - {sky: "#ffb36b", haze: "#fff0c2", far: "#d9a860", ground: "#f4dc85", wall: "#7a3e12",
     skyline: hills, horizon: 0.18, below: grass, light: sun}

seekers:
  honeybee:
    {en: the bee, de: die Biene, es: la abeja, fr: l’abeille,
     pt: a abelha, ru: пчёлка, vi: chú ong, zh-cn: 小蜜蜂}
  snail:
    {en: the snail, de: die Schnecke, es: el caracol, fr: l’escargot,
     pt: o caracol, ru: улитка, vi: ốc sên, zh-cn: 小蜗牛}
  lady-beetle:
    {en: the ladybug, de: der Marienkäfer, es: la mariquita, fr: la coccinelle,
     pt: a joaninha, ru: божья коровка, vi: bọ rùa, zh-cn: 小瓢虫}
  bug:
    {en: the caterpillar, de: die Raupe, es: la oruga, fr: la chenille,
     pt: a lagarta, ru: гусеница, vi: chú sâu, zh-cn: 毛毛虫}
  butterfly:
    {en: the butterfly, de: der Schmetterling, es: la mariposa, fr: le papillon,
     pt: a borboleta, ru: бабочка, vi: chú bướm, zh-cn: 蝴蝶}
  cricket:
    {en: the grasshopper, de: der Grashüpfer, es: el saltamontes, fr: la sauterelle,
     pt: o gafanhoto, ru: кузнечик, vi: châu chấu, zh-cn: 小蚂蚱}

goals:
  sunflower:
    {en: the sunflower, de: die Sonnenblume, es: el girasol, fr: le tournesol,
     pt: o girassol, ru: подсолнух, vi: hoa hướng dương, zh-cn: 向日葵}
  strawberry:
    {en: the strawberry, de: die Erdbeere, es: la fresa, fr: la fraise,
     pt: o morango, ru: клубнику, vi: quả dâu tây, zh-cn: 草莓}
  rose:
    {en: the rose, de: die Rose, es: la rosa, fr: la rose,
     pt: a rosa, ru: розу, vi: bông hồng, zh-cn: 玫瑰花}
  pear:
    {en: the pear, de: die Birne, es: la pera, fr: la poire,
     pt: a pera, ru: грушу, vi: quả lê, zh-cn: 梨}
  watermelon:
    {en: the watermelon, de: die Melone, es: la sandía, fr: la pastèque,
     pt: a melancia, ru: арбуз, vi: miếng dưa hấu, zh-cn: 西瓜}
