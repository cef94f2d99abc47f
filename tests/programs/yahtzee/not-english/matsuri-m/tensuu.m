function t = tensuu(c, me)
% 並べ替えて、隣との差で役を判定する
s = sort(me);
sa = sprintf('%d', diff(s));
switch c
  case 10, t = sum(me) * ~isempty(strfind(sa, '00'));
  case 11, t = sum(me) * ~isempty(strfind(sa, '000'));
  case 12, t = 25 * ~isempty(regexp(sa, '^(00[1-5]0|0[1-5]00)$', 'once'));
  case 13, t = 30 * ~isempty(strfind(strrep(sa, '0', ''), '111'));
  case 14, t = 40 * strcmp(sa, '1111');
  case 15, t = 50 * strcmp(sa, '0000');
  case 16, t = sum(me);
  otherwise, t = c * nnz(me == c);
end
end
