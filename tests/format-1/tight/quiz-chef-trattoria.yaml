# Frozen: each card is a letter short of too full, and must fit in every release.
format: 1
game: quiz-chef
title: Full
print: {template: trattoria}
cards:
- id: front
  green: {question: 'the pan gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of BEEP!', answer: x0}
  yellow: {question: 'gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of stock, j BEEP!', answer: x1}
  orange: {question: 'in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of stock, jiggle the crè BEEP!', answer: x2}
  red: {question: 'of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of stock, jiggle the crème fraîche and BEEP!', answer: x3}
- id: art
  green: {question: 'the pan gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every gra BEEP!', answer: x0, picture: apple}
  yellow: {question: 'gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is pl BEEP!', answer: x1, picture: apple}
  orange: {question: 'in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the BEEP!', answer: x2, picture: apple}
  red: {question: 'of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fo BEEP!', answer: x3, picture: apple}
- id: back
  green: {question: 00 BEEP!, answer: x0, note: 'the pan gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the p'}
  yellow: {question: 11 BEEP!, answer: x1, note: 'gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gentl'}
  orange: {question: 22 BEEP!, answer: x2, note: 'in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in tw'}
  red: {question: 33 BEEP!, answer: x3, note: 'of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of st'}
