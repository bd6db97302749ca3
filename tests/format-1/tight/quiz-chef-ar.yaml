# Frozen: each card is a letter short of too full, and must fit in every release.
format: 1
game: quiz-chef
title: Full
language: ar
cards:
- id: front
  green: {question: المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة BEEP!, answer: x0}
  yellow: {question: برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المق BEEP!, answer: x1}
  orange: {question: المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم BEEP!, answer: x2}
  red: {question: حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وان BEEP!, answer: x3}
- id: art
  green: {question: المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق BEEP!, answer: x0, picture: apple}
  yellow: {question: برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف ا BEEP!, answer: x1, picture: apple}
  orange: {question: المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر BEEP!, answer: x2, picture: apple}
  red: {question: حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل ح BEEP!, answer: x3, picture: apple}
- id: back
  green: {question: 00 BEEP!, answer: x0, note: المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل ح}
  yellow: {question: 11 BEEP!, answer: x1, note: برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن ا}
  orange: {question: 22 BEEP!, answer: x2, note: المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق}
  red: {question: 33 BEEP!, answer: x3, note: حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق وانتظر حتى تنضج كل حبة سخن المقلاة برفق ثم أضف المرق}
