function p = hitung(dadu, k)
% Poin untuk kotak berkode k.
[sering, kali] = mode(dadu);
beda = unique(dadu);
p = 0;
switch k
  case {1,2,3,4,5,6}
    p = sum(dadu(dadu == k));
  case 10
    if kali >= 3, p = sering*kali; end
  case 11
    if kali >= 4, p = sering*kali; end
  case 12
    if numel(beda) == 2 && kali == 3, p = 25; end
  case 13
    for a = 1:3
      if all(ismember(a:a+3, beda)), p = 30; end
    end
  case 14
    if numel(beda) == 5 && all(diff(beda) == 1), p = 40; end
  case 15
    if kali == 5, p = 50; end
  case 16
    p = sum(dadu);
end
end
