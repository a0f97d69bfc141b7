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
beginner: Iniciante
easy: Fácil
medium: Médio
hard: Difícil
expert: Especialista
contents: Índice
copyright: © {year} {owner}
rights: Todos os direitos reservados. Nenhuma parte deste livro pode ser reproduzida sem autorização por escrito.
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
large-print: Letra grande
