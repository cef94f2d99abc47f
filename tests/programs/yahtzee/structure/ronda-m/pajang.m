function pajang(dadu)
% Menampilkan lima dadu, dengan angka dan ejaannya.
eja = {'satu', 'dua', 'tiga', 'empat', 'lima', 'enam'};
fprintf('Dadu:');
for i = 1:5
    fprintf('  {%d %s}', dadu(i), eja{dadu(i)});
end
fprintf('\n');
end
