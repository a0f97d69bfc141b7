# Chinese | 中文 | zh | zh-Hans
# Translated by a model, and not yet read by a native speaker.
mazes: 迷宫
maze: 迷宫
numbered-maze: 迷宫 {number}
numbered-section: 第 {section-number} 部分
maze-range: 迷宫 {first} 至 {last}
answers: 答案
answer-on-page: 答案见第 {answer-page} 页
puzzle-on-page: 第 {puzzle-page} 页
start: 起点
finish: 终点
preschool: 学前
beginner: 入门
easy: 简单
medium: 中等
hard: 困难
expert: 专家
contents: 目录
copyright: 版权所有 © {year} {owner}
rights: 保留所有权利。未经书面许可，不得复制本书的任何部分。
picture-credit: "插图：{library}"
belongs-to: 这本书属于
how-to-play: 玩法
rules: 从起点出发，画一条不间断的线到达终点，不能穿过墙壁。遇到死路，就退回去试试别的路。
answers-hint: 走不出来？每页下方都写着答案在哪里。
closing-heading: 真棒！
closing: 你找到了出路。感谢你和我们一起解谜。
certificate: 证书
certifies: 兹证明
certified: 已完成以下书中的迷宫
name-line: 姓名
date-line: 日期
cover-note: "{answer-count} 个迷宫，附答案"
volume-badge: "第 {volume} 册"
ages-badge: "{ages} 岁"
large-print: 大字版

# Worksheets and lessons.
pupil-maze: "{name} · {number}"
everyone: 全班
quick-key: 速查答案
quick-key-letters: "沿途的字母（按顺序）："
quick-key-dots: "沿途黑点里的字母（按顺序）："
quick-key-jumps: "每次落脚格里的字母（按顺序）："
maze-rule: 从起点画一条线到终点，不能穿过墙壁。
track: 沿着小路走
track-rule: 沿着小路，从起点画一条线到终点。
multiples: 倍数
multiples-rule: 只能走 {step} 的倍数。只能向上、下、左、右走。
counting: 数一数
counting-rule: 从 {from} 数到 {to}，每次加 {step}。只能向上、下、左、右走。
counting-down-rule: 从 {from} 倒数到 {to}，每次减 {step}。只能向上、下、左、右走。
alphabet: 字母表
alphabet-rule: 按字母顺序从 {from} 走到 {to}。只能向上、下、左、右走。
alphabet-letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
letter: 找一找
letter-rule: 只能走写着“{from}”的格子。只能向上、下、左、右走。
words: 词语小路
words-rule: 按顺序走过这些词语：{text}。只能向上、下、左、右走。
word-order-rule: 按顺序走过词语，从“{from}”走到“{to}”。只能向上、下、左、右走。
primes: 质数
primes-rule: 只能走质数。只能向上、下、左、右走。
factors: 因数
factors-rule: 只能走 {text} 的因数。只能向上、下、左、右走。
odd: 奇数
odd-rule: 只能走奇数。只能向上、下、左、右走。
even: 偶数
even-rule: 只能走偶数。只能向上、下、左、右走。
equal-values: 相等的值
equal-values-rule: 只能走等于 {text} 的格子。只能向上、下、左、右走。
sorting: 分一分
sorting-rule: 只能走{text}。只能向上、下、左、右走。
sorting-unnamed-rule: 只能走和第一格同类的格子。只能向上、下、左、右走。
letter-cases-rule: 只能走写着“{from}”或“{to}”的格子。只能向上、下、左、右走。
message: 秘密信息
message-rule: 找到出路，把经过的字依次写在下面的横线上。
questions: 问题小路
questions-rule: 回答每个方框里的问题，沿着答案走到下一个方框，直到星星。
decimal-mark: "."
fractions: 分数
decimals: 小数
percents: 百分数
negatives: 负数
order-of-operations: 运算顺序
powers: 乘方与开方
equations: 方程
rounding: 四舍五入
time: 认识时间
money: 钱币
rounding-rule: 四舍五入到画线的那一位。
time-rule: 现在是几点？
share-of: "{to} 的 {from}"
amount: "{from}{to}"

obstacles: 避开障碍
obstacles-rule: 找出唯一一条不经过任何危险的路，到达终点。
collect: 全部收集
collect-rule: 在去终点的路上拿到所有宝物，同一个地方不能走两次。
which-way: 哪个入口？
which-way-rule: 标有字母的入口中，只有一个通向终点。是哪一个？
keys: 钥匙和门
keys-rule: 先拿到钥匙，才能通过字母相同的门。可以往回走。
floors: 上楼下楼
floors-rule: 楼梯通向相邻楼层上相同的字母。上楼、下楼，直到终点。
floor: 楼层
jumps: 数字跳格
jumps-rule: 脚下的数字是几，就向上、下、左或右跳几格。用最少的次数跳到星星。
labyrinth: 单行迷宫
labyrinth-rule: 只有一条路，没有岔路。慢慢沿着它走到尽头。

kit: 滚珠迷宫
kit-parts: 零件
kit-assembly: 组装
kit-base: 底板
kit-walls: 墙层
kit-lid: 透明盖板
kit-ball: 滚珠
kit-screw: 螺丝和螺母
kit-last-step-with-holes: 把滚珠从盖板的孔放入，滚到底板的孔，滚珠便会落出。小零件请远离幼儿。
kit-trial-step-with-pictures: 把滚珠放在起点，倾斜试一试。
kit-last-step-with-pictures: 让滚珠从起点滚到终点。小零件请远离幼儿。
kit-steps: |-
  切出所有零件，撕去保护膜。盖板用透明材料。
  将底板刻线的一面朝上放好。
  对准刻线叠放各个墙层。把散开的部分粘到各自的位置。
  把滚珠放在圆点上，倾斜试一试。
  盖上盖板，装入四颗螺丝，用手拧紧螺母。
  让滚珠从圆点滚到星星。小零件请远离幼儿。

story-1: "帮{who}找到{goal}吧！"
story-2: "{who}能找到{goal}吗？"
story-3: "{who}正在寻找{goal}。"
story-4: "带{who}去找{goal}吧！"
