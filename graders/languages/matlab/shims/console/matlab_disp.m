function matlab_disp(value, ~)
  if nargin ~= 1
    matlab_error('Error using disp: it takes exactly one input argument.');
  elseif ischar(value) && isrow(value)
    croupier_show([value "\n"]);
  else
    croupier_show(croupier_text(value));
  end
end
