function delete(~)
end
