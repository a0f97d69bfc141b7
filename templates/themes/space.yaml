# Rockets, robots and planets.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside noto-rocket, none, star, none, inside ringed-planet, none,
          hexagon, none, inside flying-saucer, none, diamond, none, none, none,
          inside star, none, moon, none, inside noto-rocket, none,
          rocket, none, inside ringed-planet, none, star, none, none, none]
  ends: [top-bottom, left-right, bottom-top, top-bottom, bottom-top, top-bottom, bottom-top, right-left,
         top-bottom, left-right, bottom-top, right-left, corners, bottom-top]

hazard:
  rock:
    en: Keep away from the space rocks!
    de: Halte dich von den Asteroiden fern!
    es: ¡Esquiva los asteroides!
    fr: Évite les astéroïdes !
    pt: Evite os asteroides!
    ru: Обойди астероиды стороной!
    vi: Hãy tránh xa các thiên thạch!
    zh-cn: 别碰到陨石！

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
  sky: [ringed-planet, satellite, flying-saucer, noto-rocket]
  large: [satellite-antenna, telescope]
  small: [triangular-flag, gem-stone]

settings:
  - {sky: "#1b1f5e", haze: "#4d3fa3", far: "#7d77b8", ground: "#c3c0dc", wall: "#2a2470",
     skyline: peaks, horizon: 0.92, above: stars, below: craters, light: crescent-moon}
  - {sky: "#2b1650", haze: "#9a3f8c", far: "#b9573f", ground: "#ee9a62", wall: "#5c1f5e",
     skyline: peaks, horizon: 0.91, above: stars, below: craters}
  - {sky: "#0c2a52", haze: "#1f76a8", far: "#4fa3b5", ground: "#b5e3e0", wall: "#0f3a66",
     skyline: hills, horizon: 0.92, above: stars, below: craters}

seekers:
  noto-rocket:
    {en: the rocket, de: die Rakete, es: el cohete, fr: la fusée,
     pt: o foguete, ru: ракета, vi: tên lửa, zh-cn: 火箭, faces: right}
  woman-astronaut:
    {en: the astronaut, de: die Astronautin, es: la astronauta, fr: l’astronaute,
     pt: a astronauta, ru: космонавт, vi: phi hành gia, zh-cn: 宇航员}
  flying-saucer:
    {en: the flying saucer, de: das Ufo, es: el platillo volante, fr: la soucoupe volante,
     pt: o disco voador, ru: летающая тарелка, vi: đĩa bay, zh-cn: 飞碟}
  robot:
    {en: the robot, de: der Roboter, es: el robot, fr: le robot,
     pt: o robô, ru: робот, vi: rô-bốt, zh-cn: 机器人}
  alien:
    {en: the alien, de: der Außerirdische, es: el extraterrestre, fr: l’extraterrestre,
     pt: o extraterrestre, ru: инопланетянин, vi: người ngoài hành tinh, zh-cn: 外星人}
  satellite:
    {en: the satellite, de: der Satellit, es: el satélite, fr: le satellite,
     pt: o satélite, ru: спутник, vi: vệ tinh, zh-cn: 卫星}

goals:
  ringed-planet:
    {en: Saturn, de: den Saturn, es: Saturno, fr: Saturne,
     pt: Saturno, ru: Сатурн, vi: sao Thổ, zh-cn: 土星}
  globe-showing-europe-africa:
    {en: the Earth, de: die Erde, es: la Tierra, fr: la Terre,
     pt: a Terra, ru: Землю, vi: Trái Đất, zh-cn: 地球}
  full-moon:
    {en: the Moon, de: den Mond, es: la Luna, fr: la Lune,
     pt: a Lua, ru: Луну, vi: Mặt Trăng, zh-cn: 月球}
  sun-with-face:
    {en: the Sun, de: die Sonne, es: el Sol, fr: le Soleil,
     pt: o Sol, ru: Солнце, vi: Mặt Trời, zh-cn: 太阳}
  glowing-star:
    {en: the brightest star, de: den hellsten Stern, es: la estrella más brillante, fr: l’étoile la plus brillante,
     pt: a estrela mais brilhante, ru: самую яркую звезду, vi: ngôi sao sáng nhất, zh-cn: 最亮的星星}
