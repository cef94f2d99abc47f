function derbi
% Mahalle derbisi: Savas kart oyunu
% Editor bozdugu icin Turkce karakter kullanmadim.
rng('shuffle');
[~, deste] = sort(rand(1, 52));
takim = struct('ad', {'Yukari Mahalle', 'Asagi Mahalle'}, 'el', {deste(1:26), deste(27:52)});
tezahurat = {'Helal olsun!', 'Masallah!', 'Caylar sirketten!', 'Bu is burada bitmez!'};
fprintf('MAHALLE DERBISI\nKaybeden baklavayi ismarlar.\n');

while ~isempty(takim(1).el) && ~isempty(takim(2).el)
    cevap = input('\nOynamak icin 1, cikmak icin baska bir tus: ', 's');
    if ~strcmp(strtrim(cevap), '1')
        fprintf('Aksam oldu, herkes evine.\n');
        yildizlar();
        return
    end
    orta = [];
    kapali = 0;
    alan = 0;
    while alan == 0
        adet = [numel(takim(1).el), numel(takim(2).el)];
        if min(adet) == 0
            % beraberlikten sonra atacak karti kalmayan kaybeder
            alan = find(adet > 0);
            break
        end
        guc = [0 0];
        for t = 1:2
            k = min(kapali + 1, adet(t));
            kart = takim(t).el(k);
            orta = [orta, takim(t).el(1:k)];
            takim(t).el(1:k) = [];
            guc(t) = mod(kart - 1, 13) + 2;
            fprintf('%15s >> %s%s\n', takim(t).ad, repmat('[kapali] ', 1, k - 1), isim(kart));
        end
        if guc(1) > guc(2)
            alan = 1;
        elseif guc(2) > guc(1)
            alan = 2;
        else
            fprintf('Berabere, SAVAS cikti!\n');
            pause(0.2);
            kapali = 3;
        end
    end
    if ~isempty(alan)
        takim(alan).el = [takim(alan).el, fliplr(orta)];
        fprintf('Eli %s aldi. %s\n', takim(alan).ad, tezahurat{randi(4)});
    end
    fprintf('SKOR: %s %d - %d %s\n', takim(1).ad, numel(takim(1).el), numel(takim(2).el), takim(2).ad);
end

if isempty(alan)
    fprintf('Dostluk kazandi, oyun berabere.\n');
else
    fprintf('\nSampiyon %s! Baklavalar %s hesabina yazildi.\n', takim(alan).ad, takim(3 - alan).ad);
end
yildizlar();
end

function s = isim(kart)
renk = {'Maca', 'Kupa', 'Karo', 'Sinek'};
sayi = {'2', '3', '4', '5', '6', '7', '8', '9', '10', 'Vale', 'Kiz', 'Papaz', 'As'};
s = [renk{ceil(kart / 13)} ' ' sayi{mod(kart - 1, 13) + 1}];
end

function yildizlar()
for i = 1:10
    fprintf('%s\n', repmat('*', 1, 20));
end
end
