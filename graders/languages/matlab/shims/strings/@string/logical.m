function logical(~)
  matlab_error('Conversion to logical from string is not possible.');
end
