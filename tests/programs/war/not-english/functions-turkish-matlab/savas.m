function savas()
% Savaş kart oyunu - Ödev 3
% Hazırlayan: Hayali Öğrenci (No: 000000)
rng('shuffle');

% her satır bir kart: [değer tür]
deste = zeros(0, 2);
for tur = 1:4
    for deger = 2:14
        deste(end+1, :) = [deger tur];
    end
end
[~, sira] = sort(rand(1, size(deste, 1)));
deste = deste(sira, :);
el1 = deste(1:2:end, :);
el2 = deste(2:2:end, :);

fprintf('SAVAŞ oyununa hoş geldiniz!\n');
devam = true;
while devam
    fprintf('\n1. oyuncu: %d kart, 2. oyuncu: %d kart\n', size(el1, 1), size(el2, 1));
    tus = input('Oynamak için 1, çıkmak için başka bir tuş giriniz: ', 's');
    if ~strcmp(tus, '1')
        fprintf('Oyundan çıkıldı.\n');
        break;
    end

    masa = [];
    kapali = 0;
    while true
        % kartı yetmeyen son kartını açar
        n1 = min(kapali + 1, size(el1, 1));
        n2 = min(kapali + 1, size(el2, 1));
        k1 = el1(n1, :);
        k2 = el2(n2, :);
        masa = [masa; el1(1:n1, :); el2(1:n2, :)];
        el1(1:n1, :) = [];
        el2(1:n2, :) = [];
        fprintf('1. oyuncunun kartı: %s\n', kartAdi(k1));
        fprintf('2. oyuncunun kartı: %s\n', kartAdi(k2));
        if k1(1) ~= k2(1) || isempty(el1) || isempty(el2)
            break;
        end
        fprintf('Kartlar eşit, SAVAŞ!\n');
        kapali = 3;
    end

    masa = masa(randperm(size(masa, 1)), :);
    if k1(1) > k2(1)
        el1 = [el1; masa];
        fprintf('Bu eli 1. oyuncu aldı.\n');
    elseif k2(1) > k1(1)
        el2 = [el2; masa];
        fprintf('Bu eli 2. oyuncu aldı.\n');
    else
        fprintf('Kartlar eşit ama savaş için kart kalmadı.\n');
    end

    devam = ~isempty(el1) && ~isempty(el2);
    if isempty(el1) && isempty(el2)
        fprintf('Oyun berabere bitti.\n');
    elseif isempty(el2)
        fprintf('Oyunu 1. oyuncu kazandı!\n');
    elseif isempty(el1)
        fprintf('Oyunu 2. oyuncu kazandı!\n');
    end
end

for i = 1:10
    fprintf('%s\n', repmat('*', 1, 20));
end
end

function ad = kartAdi(k)
turler = {'Kupa', 'Karo', 'Maça', 'Sinek'};
resimli = {'Vale', 'Kız', 'Papaz', 'As'};
if k(1) > 10
    ad = [turler{k(2)} ' ' resimli{k(1) - 10}];
else
    ad = [turler{k(2)} ' ' num2str(k(1))];
end
end
