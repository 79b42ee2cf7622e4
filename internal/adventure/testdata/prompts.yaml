system: suits
kind: oracle
name: Prompts
tables:
  - {name: A person, columns: [[A ferryman], [in debt]]}
