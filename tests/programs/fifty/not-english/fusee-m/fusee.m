% Etudiante Neuf - 12 mars 2025 - Calcul scientifique, groupe 5
% Fifty : deux equipes remplissent le reservoir de leur fusee.
clear; clc;
rng('shuffle');

% ligne = premier de, colonne = second de
gain = diag([5 5 0 5 5 25]);
garde = ones(6);
garde(3,3) = 0;
carburant = [0 0];
equipe = {'Alpha', 'Bravo'};
j = 1;

disp('===== COURSE A LA LUNE =====')
disp('Chaque equipe lance deux des a son tour. Un double donne 5 tonnes de carburant,')
disp('le double six en donne 25, et le double trois vide le reservoir.')
disp('La premiere a 50 tonnes decolle et gagne. Abandonner, c''est perdre.')

while max(carburant) < 50
    ordre = input(['Equipe ' equipe{j} ', tapez 1 pour lancer les des ou 9 pour abandonner : ']);
    if isequal(ordre, 9)
        break
    elseif ~isequal(ordre, 1)
        disp('Ordre incompris, repetez.')
        continue
    end
    des = randi(6, 1, 2)
    carburant(j) = garde(des(1), des(2)) * carburant(j) + gain(des(1), des(2));
    if all(des == 3)
        disp('ALERTE : fuite dans le reservoir !')
    elseif diff(des) == 0
        disp('Le camion-citerne est arrive.')
    end
    disp('Scores (Alpha, Bravo) :')
    disp(carburant)
    j = 3 - j;
end

% dans les deux cas j designe le perdant
vainqueur = 3 - j;
if max(carburant) >= 50
    for t = 5:-1:1
        fprintf('%d... ', t);
        pause(0.1)
    end
    fprintf('DECOLLAGE !\n   /\\\n  |  |\n /|__|\\\n');
    fprintf('Felicitations, l''equipe %s gagne avec %d tonnes.\n', equipe{vainqueur}, carburant(vainqueur));
else
    fprintf('Mission annulee pour %s. Victoire de l''equipe %s.\n', equipe{j}, equipe{vainqueur});
end
disp(repmat('*', 10, 20))
