% Yahtzee Pos Ronda: permainan dadu supaya yang jaga malam tidak ketiduran.
% Jalankan main.m. Fungsi lain ada di folder yang sama.
clc; clear;
rng('shuffle');
disp('<<< YAHTZEE POS RONDA >>>');
menu_awal = '';
while ~strcmp(menu_awal, '1')
    menu_awal = strtrim(input('Ketik 1 untuk mulai, 2 untuk aturan: ', 's'));
    if strcmp(menu_awal, '2')
        disp('Lima dadu, 13 putaran. Dadu yang sudah disimpan tidak boleh dikocok lagi.');
    end
end
warga = {'Pak RT', 'Bu RW'};
kode = [1 2 3 4 5 6 10 11 12 13 14 15 16];
kotak = {'Satuan', 'Duaan', 'Tigaan', 'Empatan', 'Limaan', 'Enaman', 'Kembar tiga', 'Kembar empat', ...
    'Full house', 'Urut kecil', 'Urut besar', 'Yahtzee', 'Bebas (chance)'};
celetuk = {'Kopinya nambah, ya?', 'Tong tong tong!', 'Gorengan tinggal 2.', 'Wkwkwk mantap.'};
terisi = zeros(2, 16);
isi = zeros(2, 16);
skor = [0 0];
for putaran = 1:13
    for p = 1:2
        fprintf('\n~~ Pukul %02d.%02d, putaran ke-%d, giliran %s ~~\n', mod(21 + floor(putaran/2), 24), 30*mod(putaran, 2), putaran, warga{p});
        dadu = ceil(6 * rand(1, 5));
        pajang(dadu);
        jawab = input('Posisi dadu yang dikocok ulang (contoh 1 3 5, Enter = simpan semua): ', 's');
        pilih = find(ismember('12345', jawab));
        if ~isempty(pilih)
            dadu(pilih) = ceil(6 * rand(1, length(pilih)));
            pajang(dadu);
            lagi = '';
            while ~any(strcmp(lagi, {'0', '1'}))
                lagi = strtrim(input('Kocok dadu-dadu tadi sekali lagi? (1 = gas, 0 = cukup): ', 's'));
            end
            if lagi == '1'
                for i = pilih
                    dadu(i) = ceil(6 * rand);
                end
                pajang(dadu);
            end
        end
        for i = 1:13
            if terisi(p, kode(i))
                fprintf('  [x] %d. %s = %d\n', kode(i), kotak{i}, isi(p, kode(i)));
            else
                fprintf('  [ ] %d. %s\n', kode(i), kotak{i});
            end
        end
        disp('      17. Bonus Yahtzee    19. Lewat');
        while true
            k = str2double(input('Ketik kode kotak: ', 's'));
            if k == 19
                dapat = 0;
                break
            elseif k == 17 && isi(p, 15) == 50 && all(dadu == dadu(1))
                dapat = 100;
                break
            elseif ~ismember(k, kode)
                disp('Waduh, kode itu tidak bisa.');
            elseif terisi(p, k) == 1
                disp('Sudah terisi, pilih yang lain dong.');
            else
                dapat = hitung(dadu, k);
                isi(p, k) = dapat;
                terisi(p, k) = 1;
                break
            end
        end
        skor(p) = skor(p) + dapat;
        fprintf('Papan tulis:  %s %d - %d %s\n', warga{1}, skor(1), skor(2), warga{2});
        disp(celetuk{randi(4)});
    end
end
fprintf('\nAyam sudah berkokok! Skor akhir %s: %d. Skor akhir %s: %d.\n', warga{1}, skor(1), warga{2}, skor(2));
if skor(1) > skor(2)
    disp('Pak RT menang! Bu RW traktir bubur.');
elseif skor(2) > skor(1)
    disp('Bu RW menang! Pak RT traktir bubur.');
else
    disp('Seri, bayar sendiri-sendiri.');
end
for baris = 1:10
    disp('********************');
end
