function [values, places] = mink(values, amount)
  [values, places] = croupier_leading(values, amount, 'ascend');
end
