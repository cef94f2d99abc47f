function truth = croupier_truth(value)
  % An operand of && or ||.
  if isscalar(value) && ~isobject(value)
    truth = value;
  else
    matlab_error('Operands to the && and || operators must be convertible to logical scalar values.');
  end
end
