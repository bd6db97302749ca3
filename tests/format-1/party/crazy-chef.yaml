# Frozen: every release must read this file the same way.
format: 1
game: crazy-chef
title: مطبخ العيد
language: ar
picture: 🎂
focus: 50 50
dedication: كل عام وأنت بخير
print: {template: trattoria, card-size: large}
colours:
  - {id: red, name: أحمر, ink: "#d33", symbol: heart}
  - {id: blue, name: أزرق, ink: "#26c", symbol: star}
foods:
  - {id: tomato, name: طماطم, icon: pictures/tomato.jpg, focus: 20 80, copies: 7}
  - {id: pizza, name: بيتزا, icon: 🍕, copies: 7}
actions:
  - {id: skip, icon: pictures/tomato.jpg, focus: 100 0, copies: 1}
  - {id: wild, icon: 🌈, copies: 2}
