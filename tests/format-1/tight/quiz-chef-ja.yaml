# Frozen: each card is a letter short of too full, and must fit in every release.
format: 1
game: quiz-chef
title: Full
language: ja
cards:
- id: front
  green: {question: 鍋をゆっくり温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だしを二杯加え、米がふっくらするまで待 BEEP!, answer: x0}
  yellow: {question: っくり温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だしを二杯加え、米がふっくらするまで待ちます BEEP!, answer: x1}
  orange: {question: 温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋を BEEP!, answer: x2}
  red: {question: 、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっく BEEP!, answer: x3}
- id: art
  green: {question: 鍋をゆっくり温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり BEEP!, answer: x0, picture: apple}
  yellow: {question: っくり温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて BEEP!, answer: x1, picture: apple}
  orange: {question: 温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だし BEEP!, answer: x2, picture: apple}
  red: {question: 、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だしを二杯 BEEP!, answer: x3, picture: apple}
- id: back
  green: {question: 00 BEEP!, answer: x0, note: 鍋をゆっくり温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だし}
  yellow: {question: 11 BEEP!, answer: x1, note: っくり温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だしを二杯}
  orange: {question: 22 BEEP!, answer: x2, note: 温めて、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だしを二杯加え、}
  red: {question: 33 BEEP!, answer: x3, note: 、だしを二杯加え、米がふっくらするまで待ちます。鍋をゆっくり温めて、だしを二杯加え、米がふ}
