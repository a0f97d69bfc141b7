# Bunnies, chicks and eggs, in spring.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside ewe, none, heart, none, inside front-facing-baby-chick, none,
          flower, none, inside basket, none, egg, none, none, none,
          inside baby-chick, none, rabbit, none, inside noto-egg, none,
          butterfly, none, inside duck, none, heart, none, none, none]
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
  egg:
    en: Pick up every egg, and never go over the same spot twice.
    de: Sammle alle Eier ein, und betritt keine Stelle zweimal.
    es: Recoge todos los huevos sin pasar dos veces por el mismo sitio.
    fr: Ramasse tous les œufs sans passer deux fois au même endroit.
    pt: Pegue todos os ovos sem passar duas vezes pelo mesmo lugar.
    ru: Собери все яйца, не проходя дважды по одному месту.
    vi: Hãy nhặt mọi quả trứng và đừng đi qua một chỗ hai lần.
    zh-cn: 收集所有的蛋，同一个地方不能走两次。

scenery:
  sky: [cloud, butterfly]
  large: [deciduous-tree, hyacinth, tulip]
  small: [tulip, blossom, hatching-chick, cherry-blossom]

settings:
  - {sky: "#8fd6fa", haze: "#f0faff", far: "#9bd99b", ground: "#d0efa0", wall: "#7a3f96",
     skyline: hills, horizon: 0.17, below: flowers, light: sun}
  - {sky: "#ffb8d2", haze: "#fff5e0", far: "#b8dba0", ground: "#e6f2ad", wall: "#b0305f",
     skyline: hills, horizon: 0.18, below: flowers, light: rainbow}
  - {sky: "#9fb8ff", haze: "#f0eaff", far: "#6fbfa8", ground: "#a6e3b8", wall: "#1f5673",
     skyline: hills, horizon: 0.16, below: flowers}

seekers:
  noto-rabbit:
    {en: the bunny, de: der Hase, es: el conejito, fr: le lapin,
     pt: o coelhinho, ru: зайчик, vi: chú thỏ, zh-cn: 小兔子}
  baby-chick:
    {en: the chick, de: das Küken, es: el pollito, fr: le poussin,
     pt: o pintinho, ru: цыплёнок, vi: gà con, zh-cn: 小鸡}
  ewe:
    {en: the sheep, de: das Schaf, es: la oveja, fr: le mouton,
     pt: a ovelha, ru: овечка, vi: chú cừu, zh-cn: 小绵羊}
  duck:
    {en: the duck, de: die Ente, es: el pato, fr: le canard,
     pt: o pato, ru: утка, vi: chú vịt, zh-cn: 小鸭子}
  rooster:
    {en: the rooster, de: der Hahn, es: el gallo, fr: le coq,
     pt: o galo, ru: петух, vi: gà trống, zh-cn: 大公鸡}
  goose:
    {en: the goose, de: die Gans, es: el ganso, fr: l’oie,
     pt: o ganso, ru: гусь, vi: chú ngỗng, zh-cn: 大白鹅}

goals:
  nest-with-eggs:
    {en: the nest, de: das Nest, es: el nido, fr: le nid,
     pt: o ninho, ru: гнездо, vi: cái tổ, zh-cn: 蛋窝}
  basket:
    {en: the basket, de: den Korb, es: la cesta, fr: le panier,
     pt: a cesta, ru: корзинку, vi: cái giỏ, zh-cn: 篮子}
  chocolate-bar:
    {en: the chocolate, de: die Schokolade, es: el chocolate, fr: le chocolat,
     pt: o chocolate, ru: шоколадку, vi: thanh sô-cô-la, zh-cn: 巧克力}
  bouquet:
    {en: the flowers, de: den Blumenstrauß, es: las flores, fr: le bouquet,
     pt: as flores, ru: букет, vi: bó hoa, zh-cn: 花束}
  noto-carrot:
    {en: the carrot, de: die Karotte, es: la zanahoria, fr: la carotte,
     pt: a cenoura, ru: морковку, vi: củ cà rốt, zh-cn: 胡萝卜}
