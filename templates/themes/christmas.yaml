# Santa and his friends, in the snow.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside bell, none, tree, none, inside penguin, none,
          star, none, inside christmas-tree, none, heart, none, none, none,
          house, none, star, none, inside owl, none,
          heart, none, inside wrapped-gift, none, tree, none, none, none]
  ends: [top-bottom, left-right, bottom-top, top-bottom, left-right, top-bottom, bottom-top, right-left,
         top-bottom, left-right, bottom-top, right-left, corners, bottom-top]

hazard:
  ice:
    en: Keep away from the blocks of ice!
    de: Halte dich von den Eisblöcken fern!
    es: ¡Esquiva los bloques de hielo!
    fr: Évite les blocs de glace !
    pt: Evite os blocos de gelo!
    ru: Обойди льдины стороной!
    vi: Hãy tránh xa những tảng băng!
    zh-cn: 别碰到冰块！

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
  sky: [snowflake, cloud]
  large: [evergreen-tree, evergreen-tree, house]
  small: [gloves, scarf, candle]

settings:
  - {sky: "#1f3a80", haze: "#6f9be0", far: "#a9c6ee", ground: "#e3f0fc", wall: "#a81f2d",
     skyline: peaks, horizon: 0.18, above: snow, below: snow, light: crescent-moon}
  - {sky: "#7cc4f2", haze: "#e0f3ff", far: "#b3d4ec", ground: "#dcedf9", wall: "#1c6039",
     skyline: hills, horizon: 0.17, above: snow, below: snow}
  - {sky: "#8f7fd6", haze: "#ffd6dc", far: "#c4b8e8", ground: "#ebe8fb", wall: "#33307a",
     skyline: peaks, horizon: 0.18, above: snow, below: snow}

seekers:
  santa-claus:
    {en: Santa, de: der Weihnachtsmann, es: Papá Noel, fr: le père Noël,
     pt: o Papai Noel, ru: Дед Мороз, vi: ông già Nô-en, zh-cn: 圣诞老人}
  deer:
    {en: the reindeer, de: das Rentier, es: el reno, fr: le renne,
     pt: a rena, ru: олень, vi: tuần lộc, zh-cn: 驯鹿}
  snowman-without-snow:
    {en: the snowman, de: der Schneemann, es: el muñeco de nieve, fr: le bonhomme de neige,
     pt: o boneco de neve, ru: снеговик, vi: người tuyết, zh-cn: 雪人}
  penguin:
    {en: the penguin, de: der Pinguin, es: el pingüino, fr: le manchot,
     pt: o pinguim, ru: пингвин, vi: chim cánh cụt, zh-cn: 小企鹅}
  elf:
    {en: the elf, de: der Wichtel, es: el duende, fr: le lutin,
     pt: o duende, ru: эльф, vi: chú yêu tinh, zh-cn: 小精灵}
  noto-rabbit:
    {en: the bunny, de: der Hase, es: el conejito, fr: le lapin,
     pt: o coelhinho, ru: зайчик, vi: chú thỏ, zh-cn: 小兔子}

goals:
  christmas-tree:
    {en: the Christmas tree, de: den Weihnachtsbaum, es: el árbol de Navidad, fr: le sapin de Noël,
     pt: a árvore de Natal, ru: ёлку, vi: cây thông Nô-en, zh-cn: 圣诞树}
  wrapped-gift:
    {en: the present, de: das Geschenk, es: el regalo, fr: le cadeau,
     pt: o presente, ru: подарок, vi: món quà, zh-cn: 礼物}
  sled:
    {en: the sled, de: den Schlitten, es: el trineo, fr: la luge,
     pt: o trenó, ru: санки, vi: xe trượt tuyết, zh-cn: 雪橇}
  bell:
    {en: the bell, de: die Glocke, es: la campana, fr: la cloche,
     pt: o sino, ru: колокольчик, vi: quả chuông, zh-cn: 铃铛}
  cookie:
    {en: the cookie, de: den Keks, es: la galleta, fr: le biscuit,
     pt: o biscoito, ru: печенье, vi: bánh quy, zh-cn: 饼干}
