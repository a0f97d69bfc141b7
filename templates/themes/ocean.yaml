# Under the sea: turtles, dolphins and sunken treasure.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside blowfish, none, fish, none, inside seal, none,
          star, none, inside tropical-fish, none, whale, none, none, none,
          inside turtle, none, whale, none, inside penguin, none,
          fish, none, inside noto-fish, none, star, none, none, none]
  ends: [top-bottom, left-right, bottom-top, top-bottom, left-right, top-bottom, bottom-top, right-left,
         top-bottom, left-right, bottom-top, right-left, corners, bottom-top]

hazard:
  jellyfish:
    en: Keep away from the jellyfish!
    de: Halte dich von den Quallen fern!
    es: ¡Esquiva las medusas!
    fr: Évite les méduses !
    pt: Evite as águas-vivas!
    ru: Обойди медуз стороной!
    vi: Hãy tránh xa những con sứa!
    zh-cn: 别碰到水母！

item:
  coin:
    en: Pick up every coin, and never go over the same spot twice.
    de: Sammle alle Münzen ein, und betritt keine Stelle zweimal.
    es: Recoge todas las monedas sin pasar dos veces por el mismo sitio.
    fr: Ramasse toutes les pièces sans passer deux fois au même endroit.
    pt: Pegue todas as moedas sem passar duas vezes pelo mesmo lugar.
    ru: Собери все монетки, не проходя дважды по одному месту.
    vi: Hãy nhặt mọi đồng xu và đừng đi qua một chỗ hai lần.
    zh-cn: 收集所有的金币，同一个地方不能走两次。

scenery:
  sky: [tropical-fish, fish, blowfish, jellyfish, squid]
  large: [coral, herb, coral]
  small: [coral, rock, shrimp, lobster, herb]

settings:
  - {sky: "#a6ecfa", haze: "#35aee0", far: "#2a93c9", ground: "#f7e2a8", wall: "#124a7a",
     skyline: hills, horizon: 0.86, above: bubbles, below: pebbles}
  - {sky: "#9ff0e0", haze: "#27b5b8", far: "#1c979f", ground: "#fbe9c0", wall: "#0d5259",
     skyline: peaks, horizon: 0.85, above: bubbles, below: pebbles}
  - {sky: "#7cc8ff", haze: "#4a7fe0", far: "#3d68c4", ground: "#f2d9b0", wall: "#23307a",
     skyline: hills, horizon: 0.87, above: bubbles, below: pebbles}

seekers:
  turtle:
    {en: the turtle, de: die Schildkröte, es: la tortuga, fr: la tortue,
     pt: a tartaruga, ru: черепаха, vi: chú rùa, zh-cn: 小乌龟}
  dolphin:
    {en: the dolphin, de: der Delfin, es: el delfín, fr: le dauphin,
     pt: o golfinho, ru: дельфин, vi: cá heo, zh-cn: 小海豚}
  octopus:
    {en: the octopus, de: der Krake, es: el pulpo, fr: la pieuvre,
     pt: o polvo, ru: осьминог, vi: bạch tuộc, zh-cn: 小章鱼}
  crab:
    {en: the crab, de: die Krabbe, es: el cangrejo, fr: le crabe,
     pt: o caranguejo, ru: краб, vi: chú cua, zh-cn: 小螃蟹}
  seal:
    {en: the seal, de: die Robbe, es: la foca, fr: le phoque,
     pt: a foca, ru: тюлень, vi: hải cẩu, zh-cn: 小海豹}
  whale:
    {en: the whale, de: der Wal, es: la ballena, fr: la baleine,
     pt: a baleia, ru: кит, vi: cá voi, zh-cn: 大鲸鱼}

goals:
  treasure-chest:
    {en: the treasure, de: den Schatz, es: el tesoro, fr: le trésor,
     pt: o tesouro, ru: клад, vi: kho báu, zh-cn: 宝藏}
  oyster:
    {en: the pearl, de: die Perle, es: la perla, fr: la perle,
     pt: a pérola, ru: жемчужину, vi: viên ngọc trai, zh-cn: 珍珠}
  anchor:
    {en: the anchor, de: den Anker, es: el ancla, fr: l’ancre,
     pt: a âncora, ru: якорь, vi: mỏ neo, zh-cn: 船锚}
  spiral-shell:
    {en: the seashell, de: die Muschel, es: la caracola, fr: le coquillage,
     pt: a concha, ru: ракушку, vi: vỏ ốc, zh-cn: 海螺}
  amphora:
    {en: the old vase, de: die alte Vase, es: el ánfora, fr: l’amphore,
     pt: o vaso antigo, ru: старинную вазу, vi: chiếc bình cổ, zh-cn: 古老的花瓶}
