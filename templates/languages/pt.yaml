# Portuguese | Português | portugues | pt-BR | pt-PT
# Translated by a model, and not yet read by a native speaker.
mazes: Labirintos
maze: Labirinto
numbered-maze: Labirinto {number}
numbered-section: Parte {section-number}
maze-range: Labirintos {first} a {last}
answers: Soluções
answer-on-page: Solução na página {answer-page}
puzzle-on-page: página {puzzle-page}
start: Início
finish: Chegada
preschool: Pré-escola
beginner: Iniciante
easy: Fácil
medium: Médio
hard: Difícil
expert: Especialista
contents: Índice
copyright: © {year} {owner}
rights: Todos os direitos reservados. Nenhuma parte deste livro pode ser reproduzida sem autorização por escrito.
picture-credit: "Ilustrações: {library}"
belongs-to: Este livro pertence a
how-to-play: Como jogar
rules: Trace uma linha contínua do início até a chegada, sem atravessar nenhuma parede. Se chegar a um beco sem saída, volte e tente outro caminho.
answers-hint: Precisa de ajuda? O rodapé de cada página indica onde está a solução.
closing-heading: Parabéns!
closing: Você encontrou a saída. Obrigado por jogar.
certificate: Certificado
certifies: Certificamos que
certified: resolveu os labirintos de
name-line: Nome
date-line: Data
cover-note: "{answer-count} labirintos com soluções"
volume-badge: "Livro {volume}"
ages-badge: "{ages} anos"
large-print: Letra grande

# Worksheets and lessons.
pupil-maze: "{name} · {number}"
everyone: Todos
quick-key: Gabarito rápido
quick-key-letters: "As letras do caminho, em ordem:"
quick-key-dots: "As letras dos círculos pretos do caminho, em ordem:"
quick-key-jumps: "As letras das casas pisadas, em ordem:"
maze-rule: Trace uma linha do início até a chegada, sem atravessar paredes.
track: Siga a estrada
track-rule: Trace uma linha pela estrada, do início até a chegada.
multiples: Múltiplos
multiples-rule: Passe apenas pelos múltiplos de {step}. Ande para cima, para baixo, para a esquerda ou para a direita.
counting: Contagem
counting-rule: Conte de {step} em {step}, de {from} até {to}. Ande para cima, para baixo, para a esquerda ou para a direita.
counting-down-rule: Conte para trás de {step} em {step}, de {from} até {to}. Ande para cima, para baixo, para a esquerda ou para a direita.
alphabet: O alfabeto
alphabet-rule: Siga o alfabeto de {from} a {to}. Ande para cima, para baixo, para a esquerda ou para a direita.
alphabet-letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
letter: Caça à letra
letter-rule: Passe apenas por “{from}”. Ande para cima, para baixo, para a esquerda ou para a direita.
words: Trilha de palavras
words-rule: "Siga estas palavras em ordem: {text}. Ande para cima, para baixo, para a esquerda ou para a direita."
word-order-rule: Siga as palavras em ordem, de “{from}” até “{to}”. Ande para cima, para baixo, para a esquerda ou para a direita.
primes: Números primos
primes-rule: Passe apenas por números primos. Ande para cima, para baixo, para a esquerda ou para a direita.
factors: Divisores
factors-rule: Passe apenas por divisores de {text}. Ande para cima, para baixo, para a esquerda ou para a direita.
odd: Números ímpares
odd-rule: Passe apenas por números ímpares. Ande para cima, para baixo, para a esquerda ou para a direita.
even: Números pares
even-rule: Passe apenas por números pares. Ande para cima, para baixo, para a esquerda ou para a direita.
equal-values: Valores iguais
equal-values-rule: Passe apenas por casas que valem {text}. Ande para cima, para baixo, para a esquerda ou para a direita.
sorting: Classifique
sorting-rule: Passe apenas por {text}. Ande para cima, para baixo, para a esquerda ou para a direita.
sorting-unnamed-rule: Passe apenas por casas do mesmo grupo da primeira. Ande para cima, para baixo, para a esquerda ou para a direita.
letter-cases-rule: Passe apenas por “{from}” e “{to}”. Ande para cima, para baixo, para a esquerda ou para a direita.
message: Mensagem secreta
message-rule: Encontre o caminho. Escreva nas linhas as letras pelas quais você passar.
questions: Trilha de perguntas
questions-rule: Responda à pergunta de cada caixa e siga a sua resposta até a próxima, até chegar à estrela.
decimal-mark: ","
fractions: Frações
decimals: Números decimais
percents: Porcentagens
negatives: Números negativos
order-of-operations: Ordem das operações
powers: Potências e raízes
equations: Equações
rounding: Arredondamento
time: As horas
money: Dinheiro
rounding-rule: Arredonde para a casa do algarismo sublinhado.
time-rule: Que horas são?
share-of: "{from} de {to}"
amount: "{from} {to}"

obstacles: Obstáculos
obstacles-rule: Encontre o único caminho até a chegada que não passa por nenhum perigo.
collect: Pegue todos
collect-rule: Pegue todos os tesouros no caminho até a chegada. Não passe duas vezes pelo mesmo lugar.
which-way: Qual entrada?
which-way-rule: Só uma das entradas com letra leva à chegada. Qual é?
keys: Chaves e portas
keys-rule: Pegue cada chave antes de passar pela porta com a mesma letra. Você pode voltar pelo mesmo caminho.
floors: Sobe e desce
floors-rule: Cada escada leva à mesma letra no andar vizinho. Suba e desça até alcançar a chegada.
floor: Andar
jumps: Saltos numéricos
jumps-rule: "Salte tantas casas quanto indica o número em que você está: para cima, para baixo, para a esquerda ou para a direita. Chegue à estrela com o menor número de saltos."
labyrinth: Labirinto de caminho único
labyrinth-rule: Há um só caminho, sem desvios. Siga-o devagar até o fim.

kit: Labirinto de bolinha
kit-parts: Peças
kit-assembly: Montagem
kit-base: Base
kit-walls: Camada de paredes
kit-lid: Tampa transparente
kit-ball: Bola
kit-screw: Parafuso e porca
kit-last-step-with-holes: Ponha a bola pelo furo da tampa e leve-a até o furo da base, por onde ela sai. Mantenha as peças pequenas longe de crianças pequenas.
kit-trial-step-with-pictures: Ponha a bola na partida e incline o conjunto para testar.
kit-last-step-with-pictures: Leve a bola da partida até a chegada. Mantenha as peças pequenas longe de crianças pequenas.
kit-steps: |-
  Corte todas as peças e retire a película. A tampa é de material transparente.
  Coloque a base com a face marcada para cima.
  Empilhe as camadas de paredes seguindo as linhas marcadas. Cole as peças soltas no seu lugar.
  Ponha a bola no ponto e incline o conjunto para testar.
  Coloque a tampa, ponha os quatro parafusos e aperte as porcas à mão.
  Leve a bola do ponto até a estrela. Mantenha as peças pequenas longe de crianças pequenas.

story-1: "Ajude {who} a encontrar {goal}!"
story-2: "Será que {who} consegue alcançar {goal}?"
story-3: "{who} está procurando {goal}."
story-4: "Como {who} vai encontrar {goal}?"
