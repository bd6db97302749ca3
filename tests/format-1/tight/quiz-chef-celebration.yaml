# Frozen: each card is a letter short of too full, and must fit in every release.
format: 1
game: quiz-chef
title: Full
print: {template: celebration}
cards:
- id: front
  green: {question: 'the pan gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of stock, jiggle the BEEP!', answer: x0}
  yellow: {question: 'gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of stock, jiggle the crème f BEEP!', answer: x1}
  orange: {question: 'in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of stock, jiggle the crème fraîche and wa BEEP!', answer: x2}
  red: {question: 'of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every BEEP!', answer: x3}
- id: art
  green: {question: 'the pan gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plum BEEP!', answer: x0, picture: apple}
  yellow: {question: 'gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm t BEEP!', answer: x1, picture: apple}
  orange: {question: 'in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently BEEP!', answer: x2, picture: apple}
  red: {question: 'of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two BEEP!', answer: x3, picture: apple}
- id: back
  green: {question: 00 BEEP!, answer: x0, note: 'the pan gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently'}
  yellow: {question: 11 BEEP!, answer: x1, note: 'gently, fold in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold i'}
  orange: {question: 22 BEEP!, answer: x2, note: 'in two ladles of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles'}
  red: {question: 33 BEEP!, answer: x3, note: 'of stock, jiggle the crème fraîche and wait until every grain is plump warm the pan gently, fold in two ladles of stock, jigg'}
