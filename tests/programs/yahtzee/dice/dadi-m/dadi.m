function dadi
% Studente Inventato - Laboratorio di calcolo, canale 2
% Yahtzee per un giocatore
rng('shuffle');
usate = false(1, 19);
totale = 0;
primoYahtzee = false;
fprintf('YAHTZEE - hai 13 turni\n');
fprintf('Codici: 1-6 numeri, 10 tris, 11 poker, 12 full, 13 scala piccola,\n');
fprintf('14 scala grande, 15 Yahtzee, 16 chance, 17 bonus Yahtzee, 19 salta\n');

turno = 1;
while turno <= 13
    fprintf('\nTurno %d\n', turno);
    d = lancia();
    while true
        c = str2double(input('Scrivi il codice della casella: ', 's'));
        if ~ismember(c, [1:6, 10:17, 19])
            disp('Codice sconosciuto.');
        elseif usate(c)
            disp('Casella occupata.');
        elseif c == 17 && ~(primoYahtzee && all(d == d(1)))
            disp('Non hai diritto al bonus.');
        else
            break
        end
    end
    if c == 19
        fprintf('Salti: 0 punti, il turno si ripete. Totale: %d\n', totale);
        continue
    end
    p = punti(d, c);
    usate(c) = c ~= 17;
    primoYahtzee = primoYahtzee || (c == 15 && p > 0);
    totale = totale + p;
    fprintf('Hai fatto %d punti. Totale: %d\n', p, totale);
    turno = turno + 1;
end
fprintf('\nPartita finita! Punteggio finale: %d\n', totale);
for riga = 1:10
    fprintf('%s\n', repmat('*', 1, 20));
end
end

function d = lancia()
d = ceil(6 * rand(1, 5));
mostra(d);
valido = false;
while ~valido
    testo = input('Posizioni da rilanciare (es. 2 4 5), 0 per tenere tutto: ', 's');
    valido = all(ismember(testo, '012345 ,[]'));
end
pos = find(ismember('12345', testo));
if isempty(pos)
    return
end
d(pos) = ceil(6 * rand(size(pos)));
mostra(d);
r = '';
while ~any(strcmp(r, {'0', '1'}))
    r = input('Rilanci ancora gli stessi dadi? (1 = si, 0 = no): ', 's');
end
if r == '1'
    d(pos) = ceil(6 * rand(size(pos)));
    mostra(d);
end
end

function mostra(d)
for k = 1:5
    fprintf('Dado %d: %d\n', k, d(k));
end
end

function p = punti(d, c)
[faccia, volte] = mode(d);
u = unique(d);
p = 0;
if c <= 6
    p = c * nnz(d == c);
elseif (c == 10 && volte >= 3) || (c == 11 && volte >= 4)
    p = faccia * (c - 7);
elseif c == 12 && volte == 3 && numel(u) == 2
    p = 25;
elseif c == 13 && (all(ismember(1:4, u)) || all(ismember(2:5, u)) || all(ismember(3:6, u)))
    p = 30;
elseif c == 14 && isequal(diff(u), [1 1 1 1])
    p = 40;
elseif c == 15 && volte == 5
    p = 50;
elseif c == 16
    p = sum(d);
elseif c == 17
    p = 100;
end
end
