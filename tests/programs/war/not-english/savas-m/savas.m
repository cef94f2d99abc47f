function savas
% Savas kart oyunu: Cayci ile Simitci vapurda oynuyor.
% Kazanilan kartlar kasaya gider, el bitince kasa karistirilip alinir.
rng('shuffle');
deste = randperm(52);
o = struct('ad', {'Cayci', 'Simitci'}, 'el', {deste(1:26), deste(27:52)}, 'kasa', {[], []});
laflar = {'Martilar alkisliyor.', 'Caylar tazelendi.', 'Vapur duduk caldi.', 'Masallah!'};
fprintf('~~~ VAPURDA SAVAS ~~~\nVale < Kiz < Papaz < As\n');
tur = 0;
while true
    tus = input('\nOynamak icin 1, cikmak icin baska bir tusa basip Enter: ', 's');
    if isempty(tus), continue; end
    if ~strcmp(tus, '1')
        disp('Iskeleye geldik, oyun yarim kaldi.');
        break;
    end
    clc;
    tur = tur + 1;
    fprintf('----- %d. tur -----\n', tur);
    masa = [];
    kapali = 0;
    alan = 0;
    while alan == 0
        guc = [0 0];
        for i = 1:2
            % son kart her zaman acik oynanir
            for j = 1:min(kapali, adet(o(i)) - 1) + 1
                [o(i), kart] = cek(o(i));
                masa(end+1) = kart;
            end
            guc(i) = mod(kart - 1, 13);
            fprintf('%-8s--> %s\n', o(i).ad, kartAdi(kart));
        end
        kalan = [adet(o(1)) adet(o(2))];
        if guc(1) ~= guc(2)
            alan = 1 + (guc(2) > guc(1));
        elseif all(kalan == 0)
            alan = -1;
        elseif any(kalan == 0)
            disp('Esit, ama savasacak kart kalmadi!');
            alan = find(kalan > 0);
        else
            disp('Esit! SAVAS! Kapali kartlar masaya...');
            kapali = 3;
        end
    end
    if alan == -1
        disp('Berabere!');
        break;
    end
    o(alan).kasa = [o(alan).kasa masa];
    fprintf('%d karti %s aldi. %s\n', numel(masa), o(alan).ad, laflar{randi(4)});
    fprintf('Durum: %s %d - %d %s\n', o(1).ad, adet(o(1)), adet(o(2)), o(2).ad);
    if adet(o(3 - alan)) == 0
        fprintf('\nOyunu %s kazandi! Hesabi %s oduyor.\n', o(alan).ad, o(3 - alan).ad);
        break;
    end
end
for i = 1:10
    fprintf('%s\n', char(42 * ones(1, 20)));
end
end

function n = adet(p)
n = numel(p.el) + numel(p.kasa);
end

function [p, kart] = cek(p)
if isempty(p.el)
    p.el = p.kasa(randperm(numel(p.kasa)));
    p.kasa = [];
end
kart = p.el(1);
p.el(1) = [];
end

function s = kartAdi(k)
renk = {'Maca', 'Kupa', 'Karo', 'Sinek'};
sayi = {'2', '3', '4', '5', '6', '7', '8', '9', '10', 'Vale', 'Kiz', 'Papaz', 'As'};
s = [renk{ceil(k / 13)} ' ' sayi{mod(k - 1, 13) + 1}];
end
