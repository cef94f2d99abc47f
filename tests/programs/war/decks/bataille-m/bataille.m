% Etudiant Fictif - TP 4, groupe B : la bataille
clear; clc
rng("shuffle")
noms = ["2" "3" "4" "5" "6" "7" "8" "9" "10" "Valet" "Dame" "Roi" "As"];
couleurs = ["pique" "coeur" "carreau" "trèfle"];
[~, paquet] = sort(rand(1, 52));
j(1).main = paquet(1:2:end);
j(2).main = paquet(2:2:end);
disp("*** LA BATAILLE ***")

while ~isempty(j(1).main) && ~isempty(j(2).main)
    touche = input("Tapez 1 pour jouer, une autre touche pour quitter : ", "s");
    if ~strcmp(touche, "1")
        disp("Partie interrompue.")
        break
    end
    tapis = [];
    force = [0 0];
    while true
        for p = 1:2
            carte = j(p).main(1);
            j(p).main(1) = [];
            tapis(end+1) = carte;
            force(p) = mod(carte - 1, 13) + 1;
            disp("Joueur " + p + " retourne : " + noms(force(p)) + " de " + couleurs(ceil(carte / 13)))
        end
        reste = [numel(j(1).main), numel(j(2).main)];
        if force(1) ~= force(2) || any(reste == 0)
            break
        end
        % le joueur à court garde sa dernière carte, l'autre en pose autant
        cachees = min([3, reste - 1]);
        fprintf("BATAILLE ! Chacun pose %d carte(s) face cachée.\n", cachees);
        for p = 1:2
            tapis = [tapis, j(p).main(1:cachees)];
            j(p).main(1:cachees) = [];
        end
    end
    if force(1) ~= force(2)
        [~, g] = max(force);
    elseif any(reste > 0)
        [~, g] = max(reste);
    else
        disp("Plus personne n'a de carte : match nul.")
        break
    end
    j(g).main = [j(g).main, tapis(randperm(numel(tapis)))];
    fprintf("Le joueur %d ramasse le pli.\n", g);
    fprintf("Il reste %d cartes au joueur 1 et %d au joueur 2.\n\n", numel(j(1).main), numel(j(2).main));
    if isempty(j(3 - g).main)
        fprintf("Le joueur %d remporte la partie !\n", g);
    end
end

for k = 1:10
    disp(join(repmat("*", 1, 20), ""))
end
