function tampil(dadu)
% Mata dadu digambar dengan bulatan, satu huruf o per mata.
fprintf('Dadu: ');
for i = 1:5
  fprintf('[%-6s] ', repmat('o', 1, dadu(i)));
end
fprintf('\n');
end
