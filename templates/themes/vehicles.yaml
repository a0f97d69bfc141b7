# Fire engines, buses and tractors, about town.
# "Themes" in the manual describes each section.
defaults:
  difficulty: 30..95
  puzzle: [maze, obstacles, maze, collect, maze, which-way, maze, obstacles, maze, collect, maze, keys,
           maze, collect]
  grid: [square, square, square, hex, square, square, square, square, square, square, hex, square,
         circle, hex]
  shape: [inside articulated-lorry, none, car, none, inside ship, none,
          hexagon, none, inside noto-rocket, none, diamond, none, none, none]
  ends: [top-bottom, left-right, bottom-top, top-bottom, bottom-top, top-bottom, bottom-top, right-left,
         top-bottom, left-right, bottom-top, right-left, corners, bottom-top]

hazard:
  construction:
    en: Keep away from the barriers!
    de: Halte dich von den Baustellen fern!
    es: ¡Esquiva las obras!
    fr: Évite les travaux !
    pt: Evite as obras!
    ru: Обойди шлагбаумы стороной!
    vi: Hãy tránh xa các rào chắn!
    zh-cn: 别碰到路障！

item:
  package:
    en: Pick up every parcel, and never go over the same spot twice.
    de: Sammle alle Pakete ein, und betritt keine Stelle zweimal.
    es: Recoge todos los paquetes sin pasar dos veces por el mismo sitio.
    fr: Ramasse tous les colis sans passer deux fois au même endroit.
    pt: Pegue todos os pacotes sem passar duas vezes pelo mesmo lugar.
    ru: Собери все посылки, не проходя дважды по одному месту.
    vi: Hãy nhặt mọi gói hàng và đừng đi qua một chỗ hai lần.
    zh-cn: 收集所有的包裹，同一个地方不能走两次。

scenery:
  sky: [cloud, helicopter, small-airplane]
  large: [deciduous-tree, house, office-building, houses]
  small: [vertical-traffic-light, bicycle, taxi, racing-car, pickup-truck]

settings:
  - {sky: "#6cc6f5", haze: "#e6f6ff", far: "#9db8d9", ground: "#bfe28f", wall: "#26407a",
     skyline: town, horizon: 0.18, below: grass, light: sun}
  - {sky: "#ff9f7a", haze: "#ffecc4", far: "#c98f9b", ground: "#eadbb0", wall: "#7a2b2b",
     skyline: town, horizon: 0.19, below: pebbles}
  - {sky: "#6cc6f5", haze: "#dff4ff", far: "#7cc47f", ground: "#b5e07a", wall: "#2f5d2a",
     skyline: hills, horizon: 0.17, below: grass, light: sun}

seekers:
  fire-engine:
    {en: the fire engine, de: das Feuerwehrauto, es: el camión de bomberos, fr: le camion de pompiers,
     pt: o caminhão de bombeiros, ru: пожарная машина, vi: xe cứu hỏa, zh-cn: 消防车}
  bus:
    {en: the bus, de: der Bus, es: el autobús, fr: le bus,
     pt: o ônibus, ru: автобус, vi: xe buýt, zh-cn: 公交车}
  tractor:
    {en: the tractor, de: der Traktor, es: el tractor, fr: le tracteur,
     pt: o trator, ru: трактор, vi: máy kéo, zh-cn: 拖拉机}
  automobile:
    {en: the car, de: das Auto, es: el coche, fr: la voiture,
     pt: o carro, ru: машина, vi: ô tô, zh-cn: 小汽车}
  delivery-truck:
    {en: the truck, de: der Lastwagen, es: el camión, fr: le camion,
     pt: o caminhão, ru: грузовик, vi: xe tải, zh-cn: 卡车}
  motor-scooter:
    {en: the scooter, de: der Roller, es: la moto, fr: le scooter,
     pt: a lambreta, ru: скутер, vi: xe máy, zh-cn: 小摩托}

goals:
  fuel-pump:
    {en: the fuel pump, de: die Tankstelle, es: la gasolinera, fr: la station-service,
     pt: o posto de gasolina, ru: заправку, vi: trạm xăng, zh-cn: 加油站}
  school:
    {en: the school, de: die Schule, es: la escuela, fr: l’école,
     pt: a escola, ru: школу, vi: trường học, zh-cn: 学校}
  circus-tent:
    {en: the circus, de: den Zirkus, es: el circo, fr: le cirque,
     pt: o circo, ru: цирк, vi: rạp xiếc, zh-cn: 马戏团}
  ferris-wheel:
    {en: the Ferris wheel, de: das Riesenrad, es: la noria, fr: la grande roue,
     pt: a roda-gigante, ru: колесо обозрения, vi: vòng đu quay, zh-cn: 摩天轮}
  house-with-garden:
    {en: the farmhouse, de: das Bauernhaus, es: la granja, fr: la ferme,
     pt: a fazenda, ru: ферму, vi: nông trại, zh-cn: 农舍}
