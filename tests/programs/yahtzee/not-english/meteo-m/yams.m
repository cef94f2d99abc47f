% Yams en solitaire, avec la meteo du moral apres chaque tour.
% Tout est dans des matrices, comme demande en TP.
clear; clc;
rng('shuffle');
codes = [1:6 10:16];
feuille = nan(1, 13);
rab = 0;
vus = zeros(1, 6);
ciel = {'orage', 'bruine', 'eclaircies', 'grand soleil', 'canicule'};
disp('YAMS - previsions a 13 jours')
disp('Cases : 1 a 6, 10 brelan, 11 carre, 12 full, 13 petite suite, 14 grande suite,')
disp('15 yams, 16 chance, 17 prime de yams, 19 passer. Prime de 35 si le haut atteint 63.')
for jour = 1:13
    fprintf('\n______ J+%d ______\n', jour);
    des = randi(6, 1, 5)
    pos = input('Positions a relancer entre crochets, ex. [2 5], ou 0 pour tout garder : ');
    pos = intersect(pos, 1:5);
    if ~isempty(pos)
        des(pos) = randi(6, 1, numel(pos))
        encore = false(1, 5);
        for k = pos(:)'
            r = [];
            while ~(isequal(r, 0) || isequal(r, 1))
                r = input(['Relancer le de no ' num2str(k) ' ? (1 oui, 0 non) : ']);
            end
            encore(k) = r;
        end
        if any(encore)
            des(encore) = randi(6, 1, sum(encore))
        end
    end
    h = sum(des' == 1:6);
    vus = vus + h;
    suite4 = any(conv(double(h > 0), ones(1, 4), 'valid') == 4);
    suite5 = any(conv(double(h > 0), ones(1, 5), 'valid') == 5);
    gains = [h .* (1:6), sum(h .* (1:6) .* (h >= 3)), sum(h .* (1:6) .* (h >= 4)), ...
        25 * (any(h == 3) && any(h == 2)), 30 * suite4, 40 * suite5, 50 * any(h == 5), sum(des)];
    disp(['Cases libres : ' mat2str(codes(isnan(feuille)))])
    pts = -1;
    while pts < 0
        c = input('Code de la case : ');
        if ~isscalar(c), c = 0; end
        if c == 19
            pts = 0;
        elseif c == 17 && feuille(12) == 50 && any(h == 5)
            pts = 100; rab = rab + 100;
        elseif any(codes == c & isnan(feuille))
            pts = gains(codes == c);
            feuille(codes == c) = pts;
        else
            disp('Alerte orange : case impossible.')
        end
    end
    fprintf('Il est tombe %d points. Moral : %s.\n', pts, ciel{1 + sum(pts >= [1 10 20 40])});
end
feuille(isnan(feuille)) = 0;
prime = 35 * (sum(feuille(1:6)) >= 63);
fprintf('\nBilan climatique (faces gardees)\n');
for f = 1:6
    fprintf('  face %d %s %.0f%%\n', f, repmat('|', 1, vus(f)), 100 * vus(f) / 65);
end
fprintf('Prime du haut : %d\n', prime);
score_final = sum(feuille) + rab + prime
disp(repmat('*', 10, 20))
