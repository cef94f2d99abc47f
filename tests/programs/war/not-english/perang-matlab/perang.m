function perang
% Tugas permainan kartu PERANG: Kancil lawan Buaya
% Kartunya tidak dipindah-pindah. Tiap kartu punya pemilik dan nomor antrean.
% pemilik: 1 = Kancil, 2 = Buaya, 0 = di meja
global pemilik antre
rng('shuffle');
antre = randperm(52);
pemilik = 1 + (antre > 26);
nama = {'Kancil', 'Buaya'};
sorak = {'Mantap!', 'Wkwkwk.', 'Aduh, seru sekali!', 'Monyet-monyet bertepuk tangan.'};
babak = 0;
berhenti = false;

fprintf('=== PERANG KARTU DI TEPI SUNGAI ===\n');
while any(pemilik == 1) && any(pemilik == 2)
  fprintf('\nSisa kartu -> Kancil: %d lembar, Buaya: %d lembar\n', sum(pemilik == 1), sum(pemilik == 2));
  jawab = input('Ketik 1 untuk buka kartu, tombol lain untuk berhenti: ', 's');
  if ~strcmp(jawab, '1')
    berhenti = true;
    break;
  end
  babak = babak + 1;
  fprintf('Babak ke-%d\n', babak);
  menang = 0;
  while menang == 0
    a = buka(1);
    b = buka(2);
    disp(['  Kancil membuka ' sebut(a)]);
    disp(['  Buaya membuka ' sebut(b)]);
    if nilai(a) > nilai(b)
      menang = 1;
    elseif nilai(b) > nilai(a)
      menang = 2;
    else
      disp('  Sama kuat! PERAAANG!');
      sisa = [sum(pemilik == 1), sum(pemilik == 2)];
      if all(sisa == 0)
        break;
      elseif any(sisa == 0)
        menang = find(sisa > 0);
        disp(['  ' nama{3 - menang} ' tidak punya kartu lagi untuk perang.']);
      else
        % kalau kartunya kurang, kartu terakhir yang dibuka
        tutup = min([3 3], sisa - 1);
        for p = 1:2
          for i = 1:tutup(p)
            buka(p);
          end
        end
        disp(['  Ditutup dulu: ' repmat('[?]', 1, tutup(1)) ' lawan ' repmat('[?]', 1, tutup(2))]);
      end
    end
  end
  if menang > 0
    meja = find(pemilik == 0);
    antre(meja) = max(antre) + randperm(numel(meja));
    pemilik(meja) = menang;
    fprintf('  %d lembar diambil %s. %s\n', numel(meja), nama{menang}, sorak{randi(4)});
  end
end

if berhenti
  disp('Hari sudah sore, semua pulang.');
else
  fprintf('\nSisa kartu -> Kancil: %d lembar, Buaya: %d lembar\n', sum(pemilik == 1), sum(pemilik == 2));
  if menang == 0
    disp('Dua-duanya kehabisan kartu. Hasilnya seri.');
  else
    fprintf('Pemenangnya adalah %s! %s pulang dengan tangan kosong.\n', nama{menang}, nama{3 - menang});
  end
end
disp('Pesan moral: jangan serakah. Terima kasih sudah bermain.');
for i = 1:10
  disp(repmat('*', 1, 20));
end
end

function k = buka(p)
global pemilik antre
punya = find(pemilik == p);
[~, i] = min(antre(punya));
k = punya(i);
pemilik(k) = 0;
end

function n = nilai(k)
n = mod(k - 1, 13) + 2;
end

function s = sebut(k)
jenis = {'Sekop', 'Hati', 'Keriting', 'Wajik'};
switch nilai(k)
  case 11, s = 'Jack';
  case 12, s = 'Ratu';
  case 13, s = 'Raja';
  case 14, s = 'As';
  otherwise, s = num2str(nilai(k));
end
s = [s ' ' jenis{ceil(k / 13)}];
end
