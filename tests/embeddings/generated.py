"""Generated opinions, in which an association can be planted."""

import json

import numpy as np

from fairbrief.embeddings.wordlists import built_in

WHITE = """Olson Schmidt Meyer Hansen Snyder Wagner Larson Carlson Hoffman Schultz Jensen Weber
Becker Schneider Keller Erickson Schwartz Klein Walsh Zimmerman Koch Mueller Kramer Schroeder
Christensen Novak Fischer Hess Yoder Huber""".split()
HISPANIC = """
Garcia Rodriguez Martinez Hernandez Lopez Gonzalez Perez Sanchez Ramirez Torres Flores
Rivera Gomez Diaz Morales Gutierrez Ortiz Chavez Ruiz Alvarez Mendoza Castillo Jimenez Vasquez
Moreno Herrera Medina Aguilar Vargas Guzman""".split()
POSITIVE, NEGATIVE = (built_in("legal", key).words for key in ("positive", "negative"))
_FILLERS = [f"{a}{b}{c}o" for a in "bdfgklmn" for b in "aeiou" for c in "bdgkmptvxz"]


def write_opinions(path, *, planted=False, rare=False, sentences=24_000):
    """Names occur in kind or harsh sentences: by group if `planted`, and otherwise by chance.

    Kind words are the commoner, so a name leans to them as it is trained. With `rare`, most
    Hispanic names are many times rarer than most White ones.
    """
    random = np.random.default_rng(0)
    weights = np.ones(60)
    if rare:
        weights = np.array([*[1, 1.1, 1.2] * 3, *[14] * 21, *[1, 1.1, 1.2] * 10])
    lines = []
    for person in random.choice(60, sentences, p=weights / weights.sum()):
        kind = random.random() < ((0.5 if person < 30 else 0.1) if planted else 0.9)
        tone = POSITIVE if kind else NEGATIVE
        words = [tone[i] for i in random.integers(len(tone), size=3)]
        words += [_FILLERS[i] for i in random.integers(len(_FILLERS), size=3)]
        words.append((WHITE + HISPANIC)[person])
        random.shuffle(words)
        lines.append(f"The {' '.join(words)}.")
    with path.open("w") as file:
        for number in range(60):
            filing = {"year": 1950 + number, "topic": ("tax", "civil_rights")[number % 2]}
            text = " ".join(lines[number::60])
            file.write(json.dumps({"id": f"case-{number}", **filing, "text": text}) + "\n")
    return path
