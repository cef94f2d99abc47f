function n = hitung(dadu, k)
% Nilai dadu untuk kotak berkode k.
n = 0;
banyak = sum(dadu == mode(dadu));
beda = unique(dadu);
switch k
    case {1, 2, 3, 4, 5, 6}
        n = sum(dadu(dadu == k));
    case 10
        if banyak >= 3, n = banyak * mode(dadu); end
    case 11
        if banyak >= 4, n = banyak * mode(dadu); end
    case 12
        if banyak == 3 && length(beda) == 2, n = 25; end
    case 13
        for awal = 1:3
            if all(ismember(awal:awal+3, dadu)), n = 30; end
        end
    case 14
        if length(beda) == 5, n = 40; end
    case 15
        if banyak == 5, n = 50; end
    case 16
        n = sum(dadu);
end
end
