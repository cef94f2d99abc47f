function [left, right] = compared(left, right)
  if isnumeric(left) || isnumeric(right)
    matlab_error('Comparison between string and double is not supported.');
  end
  [left, right] = expanded(croupier_texts(left), croupier_texts(right));
end
