about: Boosts and weakenings last their rounds, renew rather than add up, and never take toughness below 2 (S35).
system: suits
cast:
  - name: Pia
    class: priest
    hand: [5s, 4d, 3c, 2s]
    miracles:
      - {name: bless, effect: boost}
      - {name: wither, effect: {kind: weaken, amount: 5, rounds: 1}}
  - {name: Ogre, toughness: 6, hits: 9}
steps:
  - next Kc 9c Kd 9d
  - Pia pray bless 2s
  - Pia pray wither 3c
  - Pia invoke bless
  - Pia invoke bless Pia
  - gm fight
  - Pia invoke wither Ogre
  - Pia attack Ogre 4d  # 4 + 2 against 2
  - expect: {Ogre: {toughness: 2, hits: 6}}
  - next 3d
  - gm round
  - Pia attack Ogre 5s  # 5 + 2 against 6
  - expect: {Ogre: {toughness: 6, hits: 5}}
