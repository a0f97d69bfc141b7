# Unicorns, dragons and castles.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside unicorn, none, heart, none, inside castle, none,
          star, none, inside teapot, none, crown, none, none, none,
          inside swan, none, butterfly, none, inside crystal-ball, none,
          moon, none, inside red-apple, none, diamond, none, none, none]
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
  sky: [cloud, butterfly, sparkles]
  large: [deciduous-tree, evergreen-tree, castle, fountain]
  small: [mushroom, tulip, cherry-blossom, four-leaf-clover]

settings:
  - {sky: "#f7a8d8", haze: "#fff0f7", far: "#c39be0", ground: "#c8ecb0", wall: "#7a2a78",
     skyline: hills, horizon: 0.18, above: stars, below: flowers, light: rainbow}
  - {sky: "#4a3f9e", haze: "#c7a4ea", far: "#7a6cc4", ground: "#b3dfd0", wall: "#3d2c85",
     skyline: peaks, horizon: 0.18, above: stars, below: flowers, light: crescent-moon}
  - {sky: "#6cc6f5", haze: "#dff4ff", far: "#7cc47f", ground: "#b5e07a", wall: "#8a2350",
     skyline: peaks, horizon: 0.17, below: grass, light: sun}

seekers:
  unicorn:
    {en: the unicorn, de: das Einhorn, es: el unicornio, fr: la licorne,
     pt: o unicórnio, ru: единорог, vi: kỳ lân, zh-cn: 独角兽}
  woman-fairy:
    {en: the fairy, de: die Fee, es: el hada, fr: la fée,
     pt: a fada, ru: фея, vi: cô tiên, zh-cn: 小仙女}
  dragon:
    {en: the dragon, de: der Drache, es: el dragón, fr: le dragon,
     pt: o dragão, ru: дракон, vi: chú rồng, zh-cn: 小龙}
  princess:
    {en: the princess, de: die Prinzessin, es: la princesa, fr: la princesse,
     pt: a princesa, ru: принцесса, vi: công chúa, zh-cn: 公主}
  swan:
    {en: the swan, de: der Schwan, es: el cisne, fr: le cygne,
     pt: o cisne, ru: лебедь, vi: thiên nga, zh-cn: 天鹅}
  man-mage:
    {en: the wizard, de: der Zauberer, es: el mago, fr: le magicien,
     pt: o mago, ru: волшебник, vi: pháp sư, zh-cn: 魔法师}

goals:
  castle:
    {en: the castle, de: das Schloss, es: el castillo, fr: le château,
     pt: o castelo, ru: замок, vi: lâu đài, zh-cn: 城堡}
  crown:
    {en: the crown, de: die Krone, es: la corona, fr: la couronne,
     pt: a coroa, ru: корону, vi: vương miện, zh-cn: 王冠}
  crystal-ball:
    {en: the crystal ball, de: die Kristallkugel, es: la bola de cristal, fr: la boule de cristal,
     pt: a bola de cristal, ru: хрустальный шар, vi: quả cầu pha lê, zh-cn: 水晶球}
  treasure-chest:
    {en: the treasure, de: den Schatz, es: el tesoro, fr: le trésor,
     pt: o tesouro, ru: клад, vi: kho báu, zh-cn: 宝藏}
  rose:
    {en: the rose, de: die Rose, es: la rosa, fr: la rose,
     pt: a rosa, ru: розу, vi: bông hồng, zh-cn: 玫瑰花}
