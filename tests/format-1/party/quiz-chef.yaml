# Frozen: every release must read this file the same way.
format: 1
game: quiz-chef
title: Birthday supper
picture: pictures/tomato.jpg
focus: 30 60
dedication: For the cook, who is eighty today
print:
  template: template.yaml
cards:
  - id: pictures
    green:
      question: This sour fruit is a BEEP!
      answer: lemon
      picture: pictures/lemon.png
      topic: Fruit
    yellow:
      question: Passata is sieved BEEP!
      answer: tomato
      picture: pictures/tomato.jpg
      focus: 50 20
      topic: Fruit
    orange: {question: "She makes BEEP! 🍯", answer: honey, picture: 🐝, topic: Sweet things}
    red: {question: Cider is pressed from this BEEP!, answer: apple, picture: apple}
  - id: scripts
    green: {question: 酢飯に魚をのせるとBEEP!になる。, answer: 寿司}
    yellow: {question: يصنع الخباز BEEP! من الدقيق, answer: الخبز}
    orange: {question: चाय में BEEP! डालो, answer: दूध}
    red: {question: Борщ варят из BEEP!, answer: свёклы, note: ข้าว means rice.}
spare:
  - {level: red, question: This cured sausage is BEEP!, answer: salami, picture: pictures/salami.svg, focus: 0 100, topic: Meat}
