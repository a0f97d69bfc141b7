# Dinosaurs and other ancient beasts, among volcanoes.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside mammoth, none, dinosaur, none, inside volcano, none,
          hexagon, none, inside turtle, none, egg, none, none, none,
          inside rhinoceros, none, cloud, none, inside noto-egg, none,
          dinosaur, none, inside dodo, none, diamond, none, none, none]
  ends: [top-bottom, left-right, bottom-top, top-bottom, left-right, top-bottom, bottom-top, right-left,
         top-bottom, left-right, bottom-top, right-left, corners, bottom-top]

hazard:
  fire:
    en: Keep away from the flames!
    de: Halte dich von den Flammen fern!
    es: ¡Esquiva las llamas!
    fr: Évite les flammes !
    pt: Evite as chamas!
    ru: Обойди огонь стороной!
    vi: Hãy tránh xa những ngọn lửa!
    zh-cn: 别碰到火焰！

item:
  gem-stone:
    en: Pick up every jewel, and never go over the same spot twice.
    de: Sammle alle Edelsteine ein, und betritt keine Stelle zweimal.
    es: Recoge todas las gemas sin pasar dos veces por el mismo sitio.
    fr: Ramasse tous les diamants sans passer deux fois au même endroit.
    pt: Pegue todas as joias sem passar duas vezes pelo mesmo lugar.
    ru: Собери все алмазы, не проходя дважды по одному месту.
    vi: Hãy nhặt mọi viên đá quý và đừng đi qua một chỗ hai lần.
    zh-cn: 收集所有的宝石，同一个地方不能走两次。

scenery:
  sky: [cloud]
  large: [palm-tree, sauropod, palm-tree, volcano, palm-tree]
  small: [herb, rock, seedling, bone]

settings:
  - {sky: "#ff9e6b", haze: "#ffe9b8", far: "#b9805f", ground: "#e9cf8a", wall: "#6b3413",
     skyline: peaks, horizon: 0.19, below: pebbles, light: sun}
  - {sky: "#6cc6f5", haze: "#dff4ff", far: "#7cc47f", ground: "#b5e07a", wall: "#2f5d2a",
     skyline: peaks, horizon: 0.17, below: grass, light: sun}
  - {sky: "#b79cf0", haze: "#ffdfe6", far: "#8a7fb8", ground: "#c9dd8a", wall: "#45307a",
     skyline: peaks, horizon: 0.18, below: grass}

seekers:
  sauropod:
    {en: the brontosaurus, de: der Brontosaurus, es: el brontosaurio, fr: le brontosaure,
     pt: o brontossauro, ru: бронтозавр, vi: khủng long cổ dài, zh-cn: 雷龙}
  crocodile:
    {en: the crocodile, de: das Krokodil, es: el cocodrilo, fr: le crocodile,
     pt: o crocodilo, ru: крокодил, vi: cá sấu, zh-cn: 鳄鱼}
  t-rex:
    {en: the T. rex, de: der T. rex, es: el tiranosaurio, fr: le tyrannosaure,
     pt: o tiranossauro, ru: тираннозавр, vi: khủng long bạo chúa, zh-cn: 霸王龙}
  turtle:
    {en: the turtle, de: die Schildkröte, es: la tortuga, fr: la tortue,
     pt: a tartaruga, ru: черепаха, vi: chú rùa, zh-cn: 小乌龟}
  mammoth:
    {en: the mammoth, de: das Mammut, es: el mamut, fr: le mammouth,
     pt: o mamute, ru: мамонт, vi: voi ma mút, zh-cn: 猛犸象}
  lizard:
    {en: the lizard, de: die Eidechse, es: el lagarto, fr: le lézard,
     pt: o lagarto, ru: ящерица, vi: thằn lằn, zh-cn: 小蜥蜴}

goals:
  volcano:
    {en: the volcano, de: den Vulkan, es: el volcán, fr: le volcan,
     pt: o vulcão, ru: вулкан, vi: núi lửa, zh-cn: 火山}
  nest-with-eggs:
    {en: the nest, de: das Nest, es: el nido, fr: le nid,
     pt: o ninho, ru: гнездо, vi: cái tổ, zh-cn: 蛋窝}
  desert-island:
    {en: the island, de: die Insel, es: la isla, fr: l’île,
     pt: a ilha, ru: остров, vi: hòn đảo, zh-cn: 小岛}
  snow-capped-mountain:
    {en: the mountain, de: den Berg, es: la montaña, fr: la montagne,
     pt: a montanha, ru: гору, vi: ngọn núi, zh-cn: 雪山}
  watermelon:
    {en: the watermelon, de: die Melone, es: la sandía, fr: la pastèque,
     pt: a melancia, ru: арбуз, vi: miếng dưa hấu, zh-cn: 西瓜}
