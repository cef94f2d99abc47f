% Nom : Etudiant Imaginaire
% Date : 8 octobre 2026
% Cours : INF1005, section 02
% Description : jeu de des Cinquante, pour deux joueurs
clear all
rng('shuffle');

fprintf('Jeu du Cinquante\nChacun lance deux dés à son tour. Le premier à 50 points gagne.\n');
fprintf('Double 6 : 25 points. Double 3 : retour à zéro. Autre double : 5 points.\n');
fprintf('Appuyez sur Entrée pour commencer.\n');
pause

gains = [5 5 0 5 5 25];
points = [0 0];
joueur = 1;
while max(points) < 50
    fprintf('\nAu joueur %d de jouer.\n', joueur);
    choix = input('Tapez 1 pour lancer, 0 pour abandonner : ');
    if isequal(choix, 0)
        fprintf('Abandon ! Le joueur %d remporte la partie.\n', 3 - joueur);
        break
    elseif ~isequal(choix, 1)
        continue
    end

    % lancer des deux des
    premier_de = ceil(6 * rand);
    second_de = ceil(6 * rand);
    disp('Résultat des dés :')
    disp([premier_de second_de])

    % seuls les doubles comptent
    if premier_de == second_de
        points(joueur) = points(joueur) + gains(premier_de);
        if premier_de == 3
            points(joueur) = 0;
        end
    end
    disp(['Joueur 1 : ' num2str(points(1)) ' pts / Joueur 2 : ' num2str(points(2)) ' pts'])
    joueur = 3 - joueur;
end

[meilleur, gagnant] = max(points);
if meilleur >= 50
    fprintf('Bravo joueur %d, vous gagnez avec %d points !\n', gagnant, meilleur);
end

% banniere de fin
for ligne = 1:10
    disp('********************')
end
