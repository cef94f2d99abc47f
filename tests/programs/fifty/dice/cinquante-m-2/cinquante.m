% Nom : Camille Exemple
% Date : 12 novembre 2026
% Cours : INF1005, section 3
% Description : jeu de dés Cinquante, deux joueurs cherchent à atteindre 50 points
clear all
rng('shuffle');

disp('JEU DU CINQUANTE')
disp('Chacun son tour lance deux dés. Un double vaut 5 points, le double 6 en vaut 25')
disp('et le double 3 remet à zéro. Le premier à 50 gagne. Abandonner fait perdre.')
disp('Appuyez sur Entrée pour commencer')
pause

points = zeros(1,2);
joueur = 1;
fini = 0;
while fini == 0
    fprintf('\nAu tour du joueur n°%d\n  1) Abandonner\n  2) Lancer les dés\n', joueur);
    choix = input('Votre choix (1 ou 2) : ');
    if isequal(choix, 1)
        fprintf('Le joueur n°%d remporte la partie par abandon.\n', 3-joueur);
        fini = 1;
    elseif isequal(choix, 2)
        % on lance (pas de point-virgule pour voir les dés)
        des = ceil(6*rand(1,2))
        if des(1) == des(2)
            gains = [5 5 -points(joueur) 5 5 25];
            points(joueur) = points(joueur) + gains(des(1));
            disp('Un double !')
        end

        % tableau des scores
        disp('          Joueur 1   Joueur 2')
        fprintf('Points    %8d   %8d\n', points(1), points(2));
        if points(joueur) >= 50
            disp(['Bravo joueur n°' num2str(joueur) ', victoire avec ' num2str(points(joueur)) ' points !'])
            fini = 1;
        end
        joueur = 3 - joueur;
    end
end

for ligne = 1:10
    disp('   ********************')
end
