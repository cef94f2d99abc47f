# Alumno de Ejemplo - Introducción a la Programación, comisión 4
# Yahtzee relatado como un partido: Local contra Visitante
import random

CARAS = "⚀⚁⚂⚃⚄⚅"
CASILLAS = {1: "Unos", 2: "Doses", 3: "Treses", 4: "Cuatros", 5: "Cincos", 6: "Seises", 10: "Trío",
            11: "Póker", 12: "Full", 13: "Escalera corta", 14: "Escalera larga", 15: "Yahtzee", 16: "Azar"}


def tirar():
    return int(random.random() * 6) + 1


def mostrar(dados):
    print("En la cancha:", "  ".join(f"{CARAS[d - 1]} {d}" for d in dados))


def valor(codigo, dados):
    texto = "".join(map(str, sorted(set(dados))))
    veces = sorted(dados.count(d) for d in set(dados))
    if codigo <= 6:
        return sum(d for d in dados if d == codigo)
    if codigo == 10:
        return sum(d for d in dados if dados.count(d) >= 3)
    if codigo == 11:
        return sum(d for d in dados if dados.count(d) >= 4)
    if codigo == 12 and veces == [2, 3]:
        return 25
    if codigo == 13 and ("1234" in texto or "2345" in texto or "3456" in texto):
        return 30
    if codigo == 14 and texto in ("12345", "23456"):
        return 40
    if codigo == 15 and veces == [5]:
        return 50
    if codigo == 16:
        return sum(dados)
    return 0


def jugada(planilla):
    """Devuelve los puntos, o None si se pasa (la jugada se repite)."""
    dados = [tirar() for _ in range(5)]
    mostrar(dados)
    texto = input("¿Cambios, míster? Posiciones a tirar de nuevo (ej. 1 3 5) o Enter para ninguno: ")
    cambios = [i for i in range(5) if str(i + 1) in texto]
    if cambios:
        for i in cambios:
            dados[i] = tirar()
        mostrar(dados)
        if input("¿Tirar esos mismos dados otra vez? 1 = sí, 0 = no: ").strip() == "1":
            for i in cambios:
                dados[i] = tirar()
            mostrar(dados)
    for c, nombre in CASILLAS.items():
        print(f"  {c:>2}. {nombre:<15}", planilla.get(c, "libre"))
    print("  17. Bono Yahtzee\n  19. Pasar (se repite la jugada)")
    while True:
        texto = input("Escribí el código de la casilla: ").strip()
        codigo = int(texto) if texto.isdigit() else 0
        if codigo == 19:
            return None
        if codigo == 17 and planilla.get(15) == 50 and valor(15, dados):
            return 100
        if codigo in CASILLAS and codigo not in planilla:
            planilla[codigo] = valor(codigo, dados)
            return planilla[codigo]
        print("¡Fuera de juego! Esa no vale.")


planillas = {"Local": {}, "Visitante": {}}
marcador = {"Local": 0, "Visitante": 0}
print("¡Buenas noches, señoras y señores, arranca el clásico del Yahtzee!")
for fecha in range(1, 14):
    for equipo in planillas:
        puntos = None
        while puntos is None:
            print(f"\nJugada {fecha}: la tiene el {equipo}")
            puntos = jugada(planillas[equipo])
            if puntos is None:
                print("Pasa: 0 puntos, y se repite la jugada.")
        marcador[equipo] += puntos
        print("¡GOOOL!" if puntos else "¡Afuera!", f"Suma {puntos} puntos.")
        print(f"Marcador: Local {marcador['Local']} - {marcador['Visitante']} Visitante")

print(f"\n¡Final del partido! Local {marcador['Local']}, Visitante {marcador['Visitante']}")
if marcador["Local"] == marcador["Visitante"]:
    print("¡Empate!")
else:
    print("¡Gana el", max(marcador, key=marcador.get) + "!")
print(("*" * 20 + "\n") * 10)
