# Friendly ghosts, bats and pumpkins.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside jack-o-lantern, none, cat, none, inside ghost, none,
          star, none, inside crystal-ball, none, pumpkin, none, none, none,
          inside red-apple, none, house, none, inside owl, none,
          moon, none, cat, none, star, none, none, none]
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
  star:
    en: Pick up every star, and never go over the same spot twice.
    de: Sammle alle Sterne ein, und betritt keine Stelle zweimal.
    es: Recoge todas las estrellas sin pasar dos veces por el mismo sitio.
    fr: Ramasse toutes les étoiles sans passer deux fois au même endroit.
    pt: Pegue todas as estrelas sem passar duas vezes pelo mesmo lugar.
    ru: Собери все звёзды, не проходя дважды по одному месту.
    vi: Hãy nhặt mọi ngôi sao và đừng đi qua một chỗ hai lần.
    zh-cn: 收集所有的星星，同一个地方不能走两次。

scenery:
  sky: [bat, cloud]
  large: [leafless-tree, leafless-tree, castle]
  small: [jack-o-lantern, mushroom, candle, fallen-leaf]

settings:
  - {sky: "#2e1a5e", haze: "#a353b0", far: "#5c3d8f", ground: "#b9a0dc", wall: "#3d1a66",
     skyline: hills, horizon: 0.18, above: stars, below: grass, light: full-moon}
  - {sky: "#7a2f7a", haze: "#ff9a4a", far: "#a8553f", ground: "#f5be73", wall: "#5c2410",
     skyline: peaks, horizon: 0.19, above: stars, below: grass, light: crescent-moon}
  - {sky: "#142f52", haze: "#3f9a9a", far: "#2f6f73", ground: "#9ccfa0", wall: "#143d47",
     skyline: trees, horizon: 0.18, above: stars, below: grass, light: full-moon}

seekers:
  ghost:
    {en: the ghost, de: das Gespenst, es: el fantasma, fr: le fantôme,
     pt: o fantasma, ru: привидение, vi: chú ma nhỏ, zh-cn: 小幽灵}
  black-cat:
    {en: the black cat, de: die schwarze Katze, es: el gato negro, fr: le chat noir,
     pt: o gato preto, ru: чёрный кот, vi: mèo đen, zh-cn: 黑猫}
  woman-mage:
    {en: the witch, de: die Hexe, es: la bruja, fr: la sorcière,
     pt: a bruxa, ru: ведьмочка, vi: phù thủy, zh-cn: 小女巫}
  owl:
    {en: the owl, de: die Eule, es: el búho, fr: le hibou,
     pt: a coruja, ru: сова, vi: cú mèo, zh-cn: 猫头鹰}
  bat:
    {en: the bat, de: die Fledermaus, es: el murciélago, fr: la chauve-souris,
     pt: o morcego, ru: летучая мышь, vi: chú dơi, zh-cn: 小蝙蝠}
  noto-mouse:
    {en: the mouse, de: die Maus, es: el ratón, fr: la souris,
     pt: o ratinho, ru: мышонок, vi: chú chuột, zh-cn: 小老鼠}

goals:
  jack-o-lantern:
    {en: the pumpkin, de: den Kürbis, es: la calabaza, fr: la citrouille,
     pt: a abóbora, ru: тыкву, vi: quả bí ngô, zh-cn: 南瓜灯}
  lollipop:
    {en: the lollipop, de: den Lutscher, es: la piruleta, fr: la sucette,
     pt: o pirulito, ru: леденец, vi: kẹo mút, zh-cn: 棒棒糖}
  derelict-house:
    {en: the haunted house, de: das Spukhaus, es: la casa encantada, fr: la maison hantée,
     pt: a casa assombrada, ru: заколдованный дом, vi: ngôi nhà ma, zh-cn: 鬼屋}
  broom:
    {en: the broom, de: den Besen, es: la escoba, fr: le balai,
     pt: a vassoura, ru: метлу, vi: cây chổi, zh-cn: 扫帚}
  crystal-ball:
    {en: the crystal ball, de: die Kristallkugel, es: la bola de cristal, fr: la boule de cristal,
     pt: a bola de cristal, ru: хрустальный шар, vi: quả cầu pha lê, zh-cn: 水晶球}
