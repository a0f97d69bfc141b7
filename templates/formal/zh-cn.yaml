# Chinese: the labels that differ with formal: true.
# Translated by a model, and not yet read by a native speaker.
closing-heading: 恭喜您！
closing: 您找到了出路。感谢您和我们一起解谜。
