# Vietnamese: the labels that differ with formal: true.
# Translated by a model, and not yet read by a native speaker.
closing-heading: Xin chúc mừng!
closing: Quý vị đã tìm được lối ra. Cảm ơn quý vị đã cùng giải đố.
message-rule: Tìm đường ra. Viết các chữ cái quý vị đi qua vào các dòng bên dưới.
