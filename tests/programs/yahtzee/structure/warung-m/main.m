% Tugas besar: Yahtzee pos ronda, Regu Merah lawan Regu Putih
% Jalankan file ini. Fungsinya ada di file lain di folder yang sama.
clear all
rng('shuffle')
regu = struct('nama', {'Regu Merah','Regu Putih'}, 'kotak', -ones(1,16), 'nilai', 0, 'hadiah', false);
celetuk = {'Kopinya nambah, Bang!','Awas dadunya jatuh ke got.','Nyamuknya banyak amat.','Gorengan tinggal satu.'};
disp('=== YAHTZEE POS RONDA ===')
disp('Kotak 1-6 mencapai 63 dapat hadiah 35.')
input('Tekan Enter untuk mulai ', 's');
babak = 0;
while babak < 13
  babak = babak + 1;
  for r = 1:2
    fprintf('\nBabak ke-%d, giliran %s. "%s"\n', babak, regu(r).nama, celetuk{randi(4)});
    dadu = ceil(6*rand(1,5));
    tampil(dadu);
    teks = 'x';
    while ~all(ismember(teks, '012345 ,[]'))
      teks = input('Posisi dadu yang dikocok ulang (contoh 1 3 5, kosong = simpan semua): ', 's');
    end
    ulang = find(ismember('12345', teks));
    for i = ulang
      dadu(i) = ceil(6*rand);
    end
    if numel(ulang) > 0
      tampil(dadu);
      for i = ulang
        j = NaN;
        while j ~= 0 && j ~= 1
          j = str2double(input(sprintf('Dadu ke-%d dikocok sekali lagi? (1 = ya, 0 = tidak): ', i), 's'));
        end
        if j == 1
          dadu(i) = ceil(6*rand);
        end
      end
      tampil(dadu);
    end
    disp('1-6 angka, 10 kembar tiga, 11 kembar empat, 12 full house, 13 urut kecil,')
    disp('14 urut besar, 15 yahtzee, 16 bebas, 17 bonus yahtzee, 19 lewat')
    if any(regu(r).kotak >= 0)
      disp(['Sudah terisi: ' mat2str(find(regu(r).kotak >= 0))])
    end
    while 1
      k = str2double(input('Masukkan kode kotak: ', 's'));
      if k == 19
        poin = 0; break
      elseif k == 17 && regu(r).kotak(15) == 50 && hitung(dadu, 15) > 0
        poin = 100; break
      elseif ~any(k == [1:6 10:16])
        disp('Waduh, kode itu tidak bisa.')
      elseif regu(r).kotak(k) >= 0
        disp('Sudah diisi, jangan curang dong.')
      else
        poin = hitung(dadu, k);
        regu(r).kotak(k) = poin; break
      end
    end
    regu(r).nilai = regu(r).nilai + poin;
    fprintf('%s dapat %d poin.\n', regu(r).nama, poin);
    if ~regu(r).hadiah && sum(max(regu(r).kotak(1:6), 0)) >= 63
      regu(r).hadiah = true;
      regu(r).nilai = regu(r).nilai + 35;
      disp('Mantap, hadiah bagian atas 35 poin!')
    end
    fprintf('Skor sementara Merah - Putih: %d - %d\n', regu(1).nilai, regu(2).nilai);
  end
end
fprintf('\nAyam sudah berkokok, ronda bubar.\n');
for r = 1:2
  fprintf('Nilai akhir %s = %d\n', regu(r).nama, regu(r).nilai);
end
if regu(1).nilai == regu(2).nilai
  disp('Seri!')
else
  [~, juara] = max([regu.nilai]);
  fprintf('Juaranya %s! %s ronda lagi besok malam.\n', regu(juara).nama, regu(3-juara).nama);
end
for i = 1:10
  fprintf('********************\n');
end
