function kniffel()
% Max Beispielstudent, Ingenieurinformatik, Gruppe 7
% Kniffel (Yahtzee) fuer zwei. Unpassende Felder werden abgelehnt.
rng('shuffle');
blatt1 = -ones(1, 16);  summe1 = 0;
blatt2 = -ones(1, 16);  summe2 = 0;
disp('KNIFFEL');
disp('Felder: 1-6 Einser bis Sechser, 10 Dreierpasch, 11 Viererpasch, 12 Full House,');
disp('13 Kleine Strasse, 14 Grosse Strasse, 15 Kniffel, 16 Chance, 17 Kniffel-Bonus, 19 Aussetzen');
for runde = 1:13
    % Spieler A
    fprintf('\n#### Spieler A, Runde %d ####\n', runde);
    [p, blatt1] = eintragen(wuerfeln(), blatt1);
    summe1 = summe1 + p;
    fprintf('Spieler A bekommt %d Punkte.\n', p);
    % Spieler B
    fprintf('\n#### Spieler B, Runde %d ####\n', runde);
    [p, blatt2] = eintragen(wuerfeln(), blatt2);
    summe2 = summe2 + p;
    fprintf('Spieler B bekommt %d Punkte.\n', p);
end
fprintf('\nEndstand\nSpieler A: %d\nSpieler B: %d\n', summe1, summe2);
if summe1 > summe2
    disp('Spieler A gewinnt!');
elseif summe2 > summe1
    disp('Spieler B gewinnt!');
else
    disp('Unentschieden!');
end
for i = 1:10
    fprintf('%s\n', repmat('*', 1, 20));
end
end

function w = wuerfeln()
w = randi([1, 6], [1, 5]);
disp('Wurf:'); disp(w);
text = input('Welche Positionen neu wuerfeln (z.B. 2 5, Enter = keine)? ', 's');
pos = find(ismember('12345', text));
if isempty(pos)
    return
end
neu = randi([1, 6], [1, 5]);
w(pos) = neu(pos);
disp('Wurf:'); disp(w);
for i = pos
    if strcmp(input(['Wuerfel ', num2str(i), ' nochmal? 1 = ja, 0 = nein: '], 's'), '1')
        w(i) = randi([1, 6]);
    end
end
disp('Wurf:'); disp(w);
end

function [p, blatt] = eintragen(w, blatt)
n = sum(w(:) == 1:6);
wert = zeros(1, 16);
wert(1:6) = n .* (1:6);
wert(10) = sum(w) * (max(n) >= 3);
wert(11) = sum(w) * (max(n) >= 4);
wert(12) = 25 * isequal(sort(n(n > 0)), [2 3]);
wert(13) = 30 * any(conv(double(n > 0), ones(1, 4)) == 4);
wert(14) = 40 * (numel(unique(w)) == 5);
wert(15) = 50 * (max(n) == 5);
wert(16) = sum(w);
while true
    c = str2double(input('Code des Feldes eingeben (1-6, 10-17, 19): ', 's'));
    if c == 19
        p = 0;
        return
    elseif c == 17 && blatt(15) == 50 && wert(15) == 50
        p = 100;
        return
    elseif ~ismember(c, [1:6, 10:16])
        disp('Dieser Code geht nicht.');
    elseif blatt(c) >= 0
        disp('Das Feld ist schon belegt.');
    elseif wert(c) == 0
        disp('Der Wurf passt nicht in dieses Feld.');
    else
        p = wert(c);
        blatt(c) = p;
        return
    end
end
end
