about: A monster can be healed by the power that its fall sets off, and by no other (S35).
system: suits
cast:
  - {name: Bran, class: warrior, hand: [9s, 8d]}
  - name: Bones
    toughness: 4
    hits: 1
    powers:
      - {name: Rise, when: falls, per: encounter, effect: heal}
  - name: Shaman
    toughness: 4
    hits: 3
    powers:
      - {name: Salve, target: ally, effect: heal}
steps:
  - gm fight
  - Bran attack Bones 9s
  - Bones use Rise
  - expect: {Bones: {hits: 1}}
  - gm kill Bones
  - gm opponents
  - refused: Shaman use Salve Bones
